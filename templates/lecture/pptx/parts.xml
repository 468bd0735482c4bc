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
<a:solidFill><a:schemeClr val="{{ masters.THEME_COLOURS[paint.role] }}">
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
  <a:rPr
    {%- if locale %} lang="{{ locale }}"{% endif %}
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

{% macro label(pieces, size, colour) -%}
<p:txBody>
  <a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>
  <a:p><a:pPr algn="ctr"/>{{ runs(pieces, none, size | round(1), colour) }}</a:p>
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

{# What is inside a figure's group. #}
{% macro figure(drawn) -%}
{% set box = around(drawn | map(attribute="box")) %}
<p:grpSpPr><a:xfrm>{{ place(box) }}{{ place(box, of_children=true) }}</a:xfrm></p:grpSpPr>
{# A shape names no style, so that no theme gives it a shadow. Their ids start after the slide's own. #}
{% for each in drawn %}
{% set id, (left, top, width, height) = 100 + loop.index, each.box %}
<p:sp>
  <p:nvSpPr><p:cNvPr id="{{ id }}" name="Shape {{ id }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
  <p:spPr>
    <a:xfrm><a:off x="{{ left | emu }}" y="{{ top | emu }}"/><a:ext cx="{{ width | emu }}" cy="{{ height | emu }}"/></a:xfrm>
    {% if each.text %}
    <a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>
    {% else %}
    {{ piece("form", each.lines, width | round(3), height | round(3), each.fill, each.stroke, each.weight) }}
    {% endif %}
  </p:spPr>
  {% if each.text %}{{ piece("label", each.text, each.size, each.fill) }}{% endif %}
</p:sp>
{% endfor %}
{%- endmacro %}

{# Without a box, it is where its layout or master has it. The caller gives its text. #}
{% macro placeholder(id, name, box=none, type=none, index=none) -%}
<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{ id }}" name="{{ name }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph{{ {"type": type, "idx": index} | xmlattr }}/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>{% if box %}<a:xfrm>{{ place(box) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{% endif %}</p:spPr>
  <p:txBody>{{ caller() }}</p:txBody>
</p:sp>
{%- endmacro %}

{% macro number(shown) -%}
<a:fld id="{{ "number" | guid }}" type="slidenum"><a:t>{{ shown }}</a:t></a:fld>
{%- endmacro %}

{# The style of text at one depth of a list. #}
{% macro level(depth, size, is_title=false, is_bulleted=false) -%}
{% set font = "+mj" if is_title else "+mn" %}
<a:lvl{{ depth }}pPr{% if is_bulleted %} marL="{{ (27 * depth) | emu }}" indent="{{ -27 | emu }}"{% endif %} algn="l" eaLnBrk="1" latinLnBrk="0" hangingPunct="1">
  {% if is_bulleted %}<a:spcBef><a:spcPct val="35000"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>{% endif %}
  <a:defRPr sz="{{ 100 * size }}"{% if is_title %} b="1"{% endif %}>
    {{ fill(colours.Paint(colours.INK)) }}
    <a:latin typeface="{{ font }}-lt"/><a:ea typeface="{{ font }}-ea"/><a:cs typeface="{{ font }}-cs"/>
  </a:defRPr>
</a:lvl{{ depth }}pPr>
{%- endmacro %}
