<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# A slide's page of notes. Its two placeholders take their places from the notes' master. #}
{% import "parts.xml" as parts %}
<p:notes {{ parts.namespaces() }}><p:cSld><p:spTree>
  {{ parts.root_group() }}
  <p:sp>
    <p:nvSpPr><p:cNvPr id="2" name="Slide"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="sldImg" idx="2"/></p:nvPr></p:nvSpPr>
    <p:spPr/>
  </p:sp>
  <p:sp>
    <p:nvSpPr><p:cNvPr id="3" name="Notes"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="body" sz="quarter" idx="3"/></p:nvPr></p:nvSpPr>
    <p:spPr/>
    <p:txBody>
      <a:bodyPr/>
      {% for line in page.notes %}<a:p>{{ parts.runs(spans.of_words(line), locale) }}</a:p>{% endfor %}
    </p:txBody>
  </p:sp>
</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:notes>
