colors: ["#e9d8a6", "#94d2bd", "#ee9b00"]
background: "#0b1f3a"
frame_color: gold
indices: 1
hole_label: 0
language: en
