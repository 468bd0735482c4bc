{# The format wants three each of fills, lines, effects and backgrounds. Ours are all flat. #}
{% set flat %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Tromino">
  <a:themeElements>
    <a:clrScheme name="Tromino">
      {% for slot, colour in slots.items() %}
      <a:{{ slot }}><a:srgbClr val="{{ colour[1:] | upper }}"/></a:{{ slot }}>
      {% endfor %}
    </a:clrScheme>
    <a:fontScheme name="Tromino">
      {% for use in "majorFont", "minorFont" %}
      <a:{{ use }}><a:latin typeface="Calibri"/><a:ea typeface="Microsoft YaHei" pitchFamily="34" charset="-122"/><a:cs typeface=""/></a:{{ use }}>
      {% endfor %}
    </a:fontScheme>
    <a:fmtScheme name="Tromino">
      <a:fillStyleLst>{{ flat * 3 }}</a:fillStyleLst>
      <a:lnStyleLst>
        {% for points in 0.5, 1, 1.5 %}<a:ln w="{{ points | emu }}">{{ flat }}</a:ln>{% endfor %}
      </a:lnStyleLst>
      <a:effectStyleLst>
        {% for _ in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}
      </a:effectStyleLst>
      <a:bgFillStyleLst>{{ flat * 3 }}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
