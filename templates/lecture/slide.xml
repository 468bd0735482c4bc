{# The shapes on a lecture's slide. Any text needs the filter e. #}
{% import "slides/parts.xml" as parts %}

{# All but the figure, in the order in which a screen reader takes them. #}
{# A text has a box of its own, to stay clear of the figure wherever another theme puts its own. #}
{% macro words(lecture, layout, page, boxes) -%}
  {% set locale = lecture.say("locale") %}
  {% if layout == Layout.COVER %}
  {% call parts.placeholder(10, "Title", boxes.title, "ctrTitle") %}
  <a:bodyPr anchor="b"/><a:p><a:pPr algn="l"/>{{ phrase(page.title, locale, arrangement.COVER_SIZE) }}</a:p>
  {% endcall %}
  {% else %}
  {% call parts.placeholder(10, "Title", type="title") %}<a:bodyPr/><a:p>{{ piece("phrase", page.title, locale) }}</a:p>{% endcall %}
  {% endif %}

  {% if page.code %}
  {% set leading = boxes.code_size * arrangement.CODE_LEADING %}
  {% for line in page.code %}
  {% if line.marked %}
  {% set bar = boxes.code._replace(top=boxes.code.top + loop.index0 * leading, height=leading) %}
  <p:sp>
    <p:nvSpPr><p:cNvPr id="{{ 20 + loop.index }}" name="Marked line" descr="{{ line.text | trim | e }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
    <p:spPr>
      <a:xfrm>{{ parts.place(bar) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
      {{ fill(colours.WASH) }}<a:ln w="{{ 1.5 | emu }}">{{ fill(colours.Paint(colours.FRAME)) }}</a:ln>
    </p:spPr>
  </p:sp>
  {% endif %}
  {% endfor %}
  {% call parts.placeholder(11, "Code", boxes.code, index=1) %}
  <a:bodyPr lIns="91440" tIns="0" rIns="0" bIns="0" anchor="t"><a:noAutofit/></a:bodyPr>
  {% for line in page.code %}
  <a:p>{{ piece("unbulleted", leading) }}{{ piece("code", line.text, lecture.comment, locale, boxes.code_size) }}</a:p>
  {% endfor %}
  {% endcall %}
  {% endif %}

  {% if page.points %}
  {% call parts.placeholder(12, "Text", boxes.points, "subTitle" if layout == Layout.COVER else none, 2 if page.code else 1) %}
  <a:bodyPr anchor="{{ "ctr" if layout in (Layout.BESIDE, Layout.QUESTIONS, Layout.NARROW) else "t" }}"/>
  {% for point in page.points %}
  <a:p>
    {% if layout == Layout.COVER %}
    <a:pPr algn="l"/>
    {% elif layout == Layout.QUESTIONS %}
    <a:pPr marL="457200" indent="-457200"><a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod"/></a:pPr>
    {% elif layout == Layout.TRACE %}
    {{ piece("unbulleted", 1.25 * masters.SMALL_SIZE) }}
    {% endif %}
    {{ piece("phrase", point, locale, masters.SMALL_SIZE if layout == Layout.TRACE else none) }}
  </a:p>
  {% endfor %}
  {% for credit in lecture.credits if layout == Layout.COVER %}
  <a:p><a:pPr algn="l"/><a:r><a:rPr sz="2200"/><a:t>{{ credit | e }}</a:t></a:r></a:p>
  {% endfor %}
  {% endcall %}
  {% endif %}
{%- endmacro %}

{% macro phrase(text, locale, size=none) %}{{ runs(spans.of_words(text), locale, size) }}{% endmacro %}
{% macro code(line, comment, locale, size) %}{{ runs(spans.of_code(line, comment), locale, size) }}{% endmacro %}

{# A figure, as a group of shapes. #}
{% macro figure(description, inside) -%}
<p:grpSp>
  <p:nvGrpSpPr><p:cNvPr id="100" name="Figure" descr="{{ description | e }}"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
  {{ inside }}
</p:grpSp>
{%- endmacro %}

{% macro group(held, shapes) -%}
<p:grpSpPr><a:xfrm>{{ parts.place(held) }}{{ parts.place(held, of_children=true) }}</a:xfrm></p:grpSpPr>
{% for each in shapes %}
{% set id = 100 + loop.index %}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="Shape {{ id }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>{{ each }}</p:sp>
{% endfor %}
{%- endmacro %}

{# It names no style, so that no theme gives it a shadow. #}
{% macro shape(box, form, inks) -%}
{% set left, top, width, height = box %}
<p:spPr>
  <a:xfrm><a:off x="{{ left | emu }}" y="{{ top | emu }}"/><a:ext cx="{{ width | emu }}" cy="{{ height | emu }}"/></a:xfrm>
  {{ form }}{{ inks }}
</p:spPr>
{%- endmacro %}

{% macro disc(disc) -%}
{% set x, y, radius, inside, stroke, weight = disc %}
{{ shape((x - radius, y - radius, 2 * radius, 2 * radius), '<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>', piece("inks", inside, stroke, weight)) }}
{%- endmacro %}

{# A character is 0.65 em wide, and a line 1.25 em high. A label is centred in its box, and never wraps. #}
{% macro label(label) -%}
{% set x, y, text, size, colour = label %}
{% set width, height = 0.65 * size * text | length, 1.25 * size %}
{{ shape((x - width / 2, y - height / 2, width, height), '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>', "<a:noFill/>") }}
{{ piece("lettering", text, size, colour) }}
{%- endmacro %}

{% macro lettering(text, size, colour) -%}
<p:txBody>
  <a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>
  <a:p><a:pPr algn="ctr"/>{{ runs(spans.of_label(text), none, size | round(1), colour) }}</a:p>
</p:txBody>
{%- endmacro %}

{# Lines in cells, from the corner of their box. PowerPoint stretches them to the shape's size. #}
{% macro form(lines, width, height) -%}
<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst><a:path w="{{ width | emu }}" h="{{ height | emu }}">
  {% for line, closed in lines %}
  <a:moveTo><a:pt x="{{ line[0][0] | emu }}" y="{{ line[0][1] | emu }}"/></a:moveTo>
  {% for x, y in line[1:] %}<a:lnTo><a:pt x="{{ x | emu }}" y="{{ y | emu }}"/></a:lnTo>{% endfor %}
  {% if closed %}<a:close/>{% endif %}
  {% endfor %}
</a:path></a:pathLst></a:custGeom>
{%- endmacro %}

{% macro inks(inside, stroke, weight) -%}
{{ piece("fill", inside) }}
<a:ln w="{{ weight | emu }}">{{ piece("fill", stroke) }}<a:miter lim="400000"/></a:ln>
{%- endmacro %}

{# A Paint, a Scene's colour, or none. #}
{% macro fill(colour) -%}
{% set paint = colours.PAINTS.get(colour) if colour is string else colour %}
{% if paint %}
<a:solidFill><a:schemeClr val="{{ colours.IN_A_THEME[paint.role] }}">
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
    {%- if span.is_italic %} i="1"{% endif %}
    {%- if span.rise %} baseline="{{ 30000 if span.rise > 0 else -25000 }}"{% endif %}
    {%- if span.is_code %} noProof="1"{% endif %}>
    {% if span.paint or colour %}{{ fill(span.paint or colour) }}{% endif %}
    {% if span.is_code %}<a:latin typeface="Consolas" pitchFamily="49"/>{% endif %}
  </a:rPr>
  <a:t>{{ span.text | e }}</a:t>
</a:r>
{% endfor %}
{%- endmacro %}

{# A paragraph's properties, with its lines exactly so far apart. #}
{% macro unbulleted(leading) -%}
<a:pPr marL="0" indent="0" algn="l">
  <a:lnSpc><a:spcPts val="{{ (100 * leading) | round | int }}"/></a:lnSpc>
  <a:spcBef><a:spcPts val="0"/></a:spcBef><a:spcAft><a:spcPts val="0"/></a:spcAft><a:buNone/>
</a:pPr>
{%- endmacro %}
