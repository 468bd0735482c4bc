{# The pieces of a PowerPoint file. Lengths come in points, and `emu` gives them as the format wants. Any text needs the filter e. #}

{% macro namespaces() -%}
xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
{%- endmacro %}

{% macro place(box, of_children=false) -%}
<a:{{ "chOff" if of_children else "off" }} x="{{ box.left | emu }}" y="{{ box.top | emu }}"/><a:{{ "chExt" if of_children else "ext" }} cx="{{ box.width | emu }}" cy="{{ box.height | emu }}"/>
{%- endmacro %}

{% macro root_group() -%}
<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
{%- endmacro %}

{# Without a box, it is where its layout or master has it. The caller gives its text. #}
{% macro placeholder(id, name, box=none, type=none, index=none) -%}
<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{ id }}" name="{{ name }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph{% if type %} type="{{ type }}"{% endif %}{% if index %} idx="{{ index }}"{% endif %}/></p:nvPr>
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
    <a:solidFill><a:schemeClr val="tx1"/></a:solidFill>
    <a:latin typeface="{{ font }}-lt"/><a:ea typeface="{{ font }}-ea"/><a:cs typeface="{{ font }}-cs"/>
  </a:defRPr>
</a:lvl{{ depth }}pPr>
{%- endmacro %}

{# The shapes of a figure's own slide. Its title is a sentence, and so smaller than a lecture's. #}
{% macro titled_picture(scene) -%}
{% call placeholder(10, "Title", type="title") %}
<a:bodyPr/><a:p><a:pPr algn="ctr"/><a:r><a:rPr sz="2400"/><a:t>{{ scene.title | e }}</a:t></a:r></a:p>
{% endcall %}
<p:pic>
  <p:nvPicPr><p:cNvPr id="11" name="Figure" descr="{{ scene.description | e }}"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
  <p:blipFill><a:blip r:embed="rId2"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
  <p:spPr><a:xfrm>{{ place(masters.BODY.holding(scene.view)) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
</p:pic>
{%- endmacro %}
