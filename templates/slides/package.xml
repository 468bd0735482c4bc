{# The small files that hold a .pptx together. #}
{% import "slides/parts.xml" as parts %}

{% macro content_types(members) -%}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="xml" ContentType="application/xml"/>
  {% for member in members %}
  <Override PartName="/{{ member.path }}" ContentType="{{ member.kind.content_type }}"/>
  {% endfor %}
</Types>
{%- endmacro %}

{% macro relationships(targets) -%}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  {% for type, target in targets %}
  <Relationship Id="rId{{ loop.index }}" Type="{{ type }}" Target="{{ target }}"/>
  {% endfor %}
</Relationships>
{%- endmacro %}

{# With no date. #}
{% macro properties(about) -%}
<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>{{ about.title | e }}</dc:title><dc:creator>{{ about.author | e }}</dc:creator><dc:language>{{ about.locale }}</dc:language>
</cp:coreProperties>
{%- endmacro %}

{% macro settings(name) -%}
{% if name == "tableStyles" %}
{# The id is that of PowerPoint's own default style. #}
<a:tblStyleLst {{ parts.namespaces() }} def="{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"/>
{% elif name == "viewProps" %}
<p:viewPr {{ parts.namespaces() }}/>
{% else %}
<p:presentationPr {{ parts.namespaces() }}/>
{% endif %}
{%- endmacro %}

{# Its relationships are the two masters, and then the slides. `sections` has each one's name and its slides' numbers. #}
{% macro presentation(sections) -%}
<p:presentation {{ parts.namespaces() }}>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>
  <p:sldIdLst>
    {# The format's ids for slides start at 256. #}
    {% for numbers in sections.values() %}{% for number in numbers %}<p:sldId id="{{ 255 + number }}" r:id="rId{{ 2 + number }}"/>{% endfor %}{% endfor %}
  </p:sldIdLst>
  <p:sldSz cx="{{ masters.WIDTH | emu }}" cy="{{ masters.HEIGHT | emu }}"/>
  <p:notesSz cx="{{ 540 | emu }}" cy="{{ 720 | emu }}"/>
  <p:defaultTextStyle>{{ parts.level(1, masters.SMALL_SIZE) }}</p:defaultTextStyle>
  {% if sections | length > 1 %}
  <p:extLst><p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
    <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
      {% for name, numbers in sections.items() %}
      <p14:section name="{{ name | e }}" id="{{ name | guid }}">
        <p14:sldIdLst>{% for number in numbers %}<p14:sldId id="{{ 255 + number }}"/>{% endfor %}</p14:sldIdLst>
      </p14:section>
      {% endfor %}
    </p14:sectionLst>
  </p:ext></p:extLst>
  {% endif %}
</p:presentation>
{%- endmacro %}
