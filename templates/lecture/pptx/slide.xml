{# All that is on one slide, in the order in which a screen reader takes it. #}
{# A text has a box of its own, to stay clear of the figure wherever another theme puts its own. #}
{% import "parts.xml" as parts %}

{% macro words(text, size=none) %}{{ parts.runs(spans.of_words(text), locale, size) }}{% endmacro %}

<p:sld {{ parts.namespaces() }}><p:cSld><p:spTree>
  {{ parts.root_group() }}

  {% if layout == Layout.COVER %}
  {% call parts.placeholder(next_id(), "Title", boxes.title, "ctrTitle") %}
  <a:bodyPr anchor="b"/><a:p><a:pPr algn="l"/>{{ words(page.title, arrangement.COVER_SIZE) }}</a:p>
  {% endcall %}
  {% else %}
  {% call parts.placeholder(next_id(), "Title", type="title") %}<a:bodyPr/><a:p>{{ words(page.title) }}</a:p>{% endcall %}
  {% endif %}

  {% if page.code %}
  {% set leading = boxes.code_size * arrangement.CODE_LEADING %}
  {% for line in page.code %}
  {% if line.marked %}
  {% set bar = boxes.code._replace(top=boxes.code.top + loop.index0 * leading, height=leading) %}
  <p:sp>
    <p:nvSpPr><p:cNvPr id="{{ next_id() }}" name="Marked line" descr="{{ line.text | trim }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
    <p:spPr>
      <a:xfrm>{{ parts.place(bar) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
      {{ parts.fill(colours.WASH) }}<a:ln w="{{ 1.5 | emu }}">{{ parts.fill(colours.Paint(colours.FRAME)) }}</a:ln>
    </p:spPr>
  </p:sp>
  {% endif %}
  {% endfor %}
  {% call parts.placeholder(next_id(), "Code", boxes.code, index=1) %}
  <a:bodyPr lIns="91440" tIns="0" rIns="0" bIns="0" anchor="t"><a:noAutofit/></a:bodyPr>
  {% for line in page.code %}
  <a:p>{{ piece("unbulleted", leading) }}{{ piece("runs", spans.of_code(line.text, lexer), locale, boxes.code_size) }}</a:p>
  {% endfor %}
  {% endcall %}
  {% endif %}

  {% if page.points %}
  {% call parts.placeholder(next_id(), "Text", boxes.points, "subTitle" if layout == Layout.COVER else none, 2 if page.code else 1) %}
  <a:bodyPr anchor="{{ "ctr" if layout in (Layout.BESIDE, Layout.QUESTIONS, Layout.NARROW) else "t" }}"/>
  {% for point in page.points %}
  <a:p>
    {% if layout == Layout.COVER %}
    <a:pPr algn="l"/>
    {% elif layout == Layout.QUESTIONS %}
    <a:pPr marL="457200" indent="-457200"><a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod"/></a:pPr>
    {% elif layout == Layout.TRACE %}
    {{ piece("unbulleted", 1.25 * arrangement.SMALL_SIZE) }}
    {% endif %}
    {{ words(point, arrangement.SMALL_SIZE if layout == Layout.TRACE else none) }}
  </a:p>
  {% endfor %}
  {% endcall %}
  {% endif %}

  {% if drawn %}
  <p:grpSp>
    <p:nvGrpSpPr><p:cNvPr id="{{ next_id() }}" name="Figure" descr="{{ scene.description }}"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
    {{ piece("figure", drawn) }}
  </p:grpSp>
  {% endif %}

  {% if layout != Layout.COVER %}
  {% call parts.placeholder(next_id(), "Slide number", type="sldNum", index=12) %}
  <a:bodyPr/><a:p>{{ parts.number(number) }}</a:p>
  {% endcall %}
  {% endif %}
</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>
