{# The pieces of a PowerPoint file. Lengths come in points, and `emu` gives them as the format wants. #}

{% macro namespaces() -%}
xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
{%- endmacro %}

{% macro place(box, of_children=false) -%}
<a:{{ "chOff" if of_children else "off" }} x="{{ box.left | emu }}" y="{{ box.top | emu }}"/><a:{{ "chExt" if of_children else "ext" }} cx="{{ box.width | emu }}" cy="{{ box.height | emu }}"/>
{%- endmacro %}

{# A Paint, a Scene's colour, or none. #}
{% macro fill(colour) -%}
{% set paint = colours.PAINTS.get(colour) if colour is string else colour %}
{% if paint %}
<a:solidFill><a:schemeClr val="{{ theme_colours[paint.role] }}">
  {% if paint.pale %}<a:lumMod val="{{ 1000 * colours.PALE }}"/><a:lumOff val="{{ 1000 * (100 - colours.PALE) }}"/>{% endif %}
  {% if paint.opacity < 100 %}<a:alpha val="{{ 1000 * paint.opacity }}"/>{% endif %}
</a:schemeClr></a:solidFill>
{% elif colour %}
<a:solidFill><a:srgbClr val="{{ colour[1:] | upper }}"/></a:solidFill>
{% else %}
<a:noFill/>
{% endif %}
{%- endmacro %}

{# Spans of text. Whatever is not given comes from the theme. #}
{% macro runs(pieces, locale, size=none, colour=none) -%}
{% for span in pieces %}
<a:r>
  <a:rPr lang="{{ locale }}"
    {%- if size %} sz="{{ (100 * size) | round | int }}"{% endif %}
    {%- if span.is_bold %} b="1"{% endif %}
    {%- if span.rise %} baseline="{{ 30000 if span.rise > 0 else -25000 }}"{% endif %}
    {%- if span.is_code %} noProof="1"{% endif %}>
    {% if span.paint or colour %}{{ fill(span.paint or colour) }}{% endif %}
    {% if span.is_code %}<a:latin typeface="Consolas" pitchFamily="49"/>{% endif %}
  </a:rPr>
  <a:t>{{ span.text }}</a:t>
</a:r>
{% endfor %}
{%- endmacro %}

{# A shape's form: these lines, from the corner of its box, or else an ellipse. #}
{% macro form(lines, width, height, inside, stroke, weight) -%}
{% if lines %}
<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst><a:path w="{{ width | emu }}" h="{{ height | emu }}">
  {% for line, closed in lines %}
  {% for x, y in line %}
  {% set step = "moveTo" if loop.first else "lnTo" %}
  <a:{{ step }}><a:pt x="{{ x | emu }}" y="{{ y | emu }}"/></a:{{ step }}>
  {% endfor %}
  {% if closed %}<a:close/>{% endif %}
  {% endfor %}
</a:path></a:pathLst></a:custGeom>
{% else %}
<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>
{% endif %}
{{ fill(inside) }}
<a:ln w="{{ weight | emu }}">{{ fill(stroke) }}<a:miter lim="400000"/></a:ln>
{%- endmacro %}

{% macro label(pieces, locale, size, colour) -%}
<p:txBody>
  <a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>
  <a:p><a:pPr algn="ctr"/>{{ runs(pieces, locale, size | round(1), colour) }}</a:p>
</p:txBody>
{%- endmacro %}

{# A paragraph's properties, with its lines exactly so far apart. #}
{% macro unbulleted(leading) -%}
<a:pPr marL="0" indent="0" algn="l">
  <a:lnSpc><a:spcPts val="{{ (100 * leading) | round | int }}"/></a:lnSpc>
  <a:spcBef><a:spcPts val="0"/></a:spcBef><a:spcAft><a:spcPts val="0"/></a:spcAft><a:buNone/>
</a:pPr>
{%- endmacro %}

{% macro root_group() -%}
<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
{%- endmacro %}

{% macro notes_master(relationship) -%}
<p:notesMasterIdLst {{ namespaces() }}><p:notesMasterId r:id="{{ relationship }}"/></p:notesMasterIdLst>
{%- endmacro %}

{# Each section's name, and its slides' ids. The slide sorter can fold a section away. #}
{% macro sections(slides_of) -%}
<p:extLst {{ namespaces() }}><p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
  <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
    {% for name, ids in slides_of %}
    <p14:section name="{{ name }}" id="{{ name | guid }}">
      <p14:sldIdLst>{% for id in ids %}<p14:sldId id="{{ id }}"/>{% endfor %}</p14:sldIdLst>
    </p14:section>
    {% endfor %}
  </p14:sectionLst>
</p:ext></p:extLst>
{%- endmacro %}
