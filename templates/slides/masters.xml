{# What slides and their notes inherit, and so all that a university's own theme will replace. #}
{% import "slides/parts.xml" as parts %}

{% macro places(places, inherited=()) -%}
{{ parts.root_group() }}
{% for place in places %}
{% call parts.placeholder(loop.index + 1, place.name, none if place in inherited else place.box, place.type, place.idx) %}
{% if place.type in ("ftr", "dt", "sldNum") %}
<a:bodyPr tIns="0" bIns="0" anchor="ctr"/>
<a:lstStyle><a:lvl1pPr algn="{{ "l" if place.type == "ftr" else "r" }}"><a:defRPr sz="{{ 1800 if place.type == "sldNum" else 1200 }}"/></a:lvl1pPr></a:lstStyle>
<a:p>{% if place.type == "sldNum" %}{{ parts.number("‹#›") }}{% else %}<a:r><a:t> </a:t></a:r>{% endif %}</a:p>
{% else %}
<a:bodyPr{% if place.type == "title" %} anchor="ctr"{% endif %}><a:normAutofit/></a:bodyPr>
<a:lstStyle>{% if place.type == "subTitle" %}<a:lvl1pPr marL="0" indent="0"><a:buNone/></a:lvl1pPr>{% endif %}</a:lstStyle>
<a:p><a:r><a:t>{{ place.name }}</a:t></a:r></a:p>
{% endif %}
{% endcall %}
{% endfor %}
{%- endmacro %}

{# A theme has dark and light colours, and this says which of them are the background. #}
{% macro colour_map(is_dark) -%}
{% set ground, text = ("dk", "lt") if is_dark else ("lt", "dk") %}
<p:clrMap bg1="{{ ground }}1" tx1="{{ text }}1" bg2="{{ ground }}2" tx2="{{ text }}2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>
{%- endmacro %}

{% set background %}<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>{% endset %}

{# Its first relationships are the layouts, whose ids follow its own. #}
{% macro master(is_dark) -%}
<p:sldMaster {{ parts.namespaces() }}>
  <p:cSld>{{ background }}<p:spTree>{{ places(masters.ON_THE_MASTER + masters.FOOTERS) }}</p:spTree></p:cSld>
  {{ colour_map(is_dark) }}
  <p:sldLayoutIdLst>
    {% for _ in masters.LAYOUTS %}<p:sldLayoutId id="{{ 2147483648 + loop.index }}" r:id="rId{{ loop.index }}"/>{% endfor %}
  </p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle>{{ parts.level(1, masters.TITLE_SIZE, is_title=true) }}</p:titleStyle>
    <p:bodyStyle>
      {% for size in masters.TEXT_SIZE, 24, 20, 20, 20 %}{{ parts.level(loop.index, size, is_bulleted=true) }}{% endfor %}
    </p:bodyStyle>
    <p:otherStyle>{{ parts.level(1, masters.SMALL_SIZE) }}</p:otherStyle>
  </p:txStyles>
</p:sldMaster>
{%- endmacro %}

{% macro layout(type) -%}
{% set name, own = masters.LAYOUTS[type][0], masters.LAYOUTS[type][1:] %}
<p:sldLayout {{ parts.namespaces() }} type="{{ type }}" preserve="1">
  <p:cSld name="{{ name }}"><p:spTree>{{ places(own + masters.FOOTERS, inherited=masters.FOOTERS) }}</p:spTree></p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
{%- endmacro %}

{# The date is left for a template to fill. #}
{% macro footer_and_date(footer) -%}
{% for place in masters.FOOTERS if place != masters.NUMBER %}
{% call parts.placeholder(loop.index + 1, place.name, none, place.type, place.idx) %}
<a:bodyPr/><a:p>{% if place.type == "ftr" and footer %}<a:r><a:t>{{ footer | e }}</a:t></a:r>{% endif %}</a:p>
{% endcall %}
{% endfor %}
{%- endmacro %}

{# A title slide has no footers, as in PowerPoint's own themes. #}
{% macro slide(sheet, number, footers) -%}
<p:sld {{ parts.namespaces() }}><p:cSld><p:spTree>
  {{ parts.root_group() }}
  {{ sheet.shapes }}
  {% if sheet.layout != "title" %}
  {{ footers }}
  {% call parts.placeholder(4, masters.NUMBER.name, none, masters.NUMBER.type, masters.NUMBER.idx) %}<a:bodyPr/><a:p>{{ parts.number(number) }}</a:p>{% endcall %}
  {% endif %}
</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>
{%- endmacro %}

{% macro slide_image(box=none) -%}
<p:sp>
  <p:nvSpPr><p:cNvPr id="9" name="Slide"/><p:cNvSpPr><a:spLocks noGrp="1" noRot="1" noChangeAspect="1"/></p:cNvSpPr><p:nvPr><p:ph type="sldImg" idx="2"/></p:nvPr></p:nvSpPr>
  <p:spPr>{% if box %}<a:xfrm>{{ parts.place(box) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{% endif %}</p:spPr>
</p:sp>
{%- endmacro %}

{% macro notes_master() -%}
<p:notesMaster {{ parts.namespaces() }}>
  <p:cSld>{{ background }}<p:spTree>{{ places([masters.NOTES]) }}{{ slide_image(masters.SLIDE_OVER_NOTES) }}</p:spTree></p:cSld>
  {{ colour_map(false) }}
  <p:notesStyle>{{ parts.level(1, 12) }}</p:notesStyle>
</p:notesMaster>
{%- endmacro %}

{% macro notes(lines, locale) -%}
<p:notes {{ parts.namespaces() }}><p:cSld><p:spTree>
  {{ parts.root_group() }}
  {{ slide_image() }}
  {% call parts.placeholder(2, masters.NOTES.name, none, masters.NOTES.type, masters.NOTES.idx) %}
  <a:bodyPr/>
  {% for line in lines %}<a:p><a:r><a:rPr lang="{{ locale }}"/><a:t>{{ line | e }}</a:t></a:r></a:p>{% endfor %}
  {% endcall %}
</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:notes>
{%- endmacro %}
