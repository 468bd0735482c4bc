// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";(()=>{var page=document.querySelector("[data-root]")??document.body,{pathname}=location,isShown=()=>page.isConnected&&location.pathname===pathname,listen=(type,handle,capture=!1)=>addEventListener(
type,event=>isShown()&&handle(event),capture),stored=use=>{try{return use()}catch{return null}};var data=Tromino.data,{phrases}=data,byId=id=>document.getElementById(id),make=(name,properties)=>Object.assign(document.createElement(name),properties);for(let table of document.
querySelectorAll("[data-phrases]"))Object.assign(phrases,JSON.parse(table.dataset.phrases));var say=(key,fields={})=>phrases[key].replace(/\{(\w+)\}/g,(_,name)=>fields[name]);var{paper,ink}=data.colours,bytesOf=colour=>[1,3,5].map(at=>parseInt(colour.slice(at,at+2),16)),luminances=new Map;function luminance(colour){let known=luminances.
get(colour);if(known===void 0){let shares=bytesOf(colour).map(byte=>byte/255),[red,green,blue]=shares.map(share=>share<=.04045?share/12.92:((share+.055)/1.055)**
2.4);known=.2126*red+.7152*green+.0722*blue,luminances.set(colour,known)}return known}function contrast(one,other){let ratio=(luminance(one)+.05)/(luminance(other)+
.05);return Math.max(ratio,1/ratio)}var inkOn=fill=>contrast(paper,fill)>=3.75?paper:ink,outlineOn=fill=>contrast(ink,fill)<2?paper:ink;function mixed(one,other,share){
let[from,to]=[one,other].map(bytesOf);return`#${from.map((byte,at)=>Math.round(byte+(to[at]-byte)*share).toString(16).padStart(2,"0")).join("")}`}function colourOf(typed){
let text=typed.trim().toLowerCase(),digits=/^#?((?:[0-9a-f]{3}){1,2})$/.exec(text)?.[1];if(digits)return`#${digits.length===3?digits.replace(/./g,"$&$&"):digits}`;
if(!/^[a-z]+$/.test(text)||text==="currentcolor")return;let canvas=document.createElement("canvas").getContext("2d");return canvas.fillStyle="transparent",canvas.
fillStyle=text,canvas.fillStyle.startsWith("#")?canvas.fillStyle:void 0}var{colours,styles,views}=data,PLAIN_LOOK=data.plainLook,hasNumbers=({style="color",view="board"})=>styles[style].numbered&&views[view].has_cells;function takesIndices({
k,view="board"}){return views[view].of_any_size?!1:view==="tree"?k<=data.limits.kForTreeIndices:2**k<=data.limits.sideForIndices}function firstIndex(figure2){let{
indices=null}=figure2;return indices==="none"||!takesIndices(figure2)?null:indices??(hasNumbers(figure2)?0:null)}function recoloured({style:name="color",colors=[],
background=colours.paper,frame_color:frameColor}){let style={...styles[name]};colors.length&&style.coloured&&Object.assign(style,{checker:colors.slice(0,2),levels:colors.
slice(2)});let accents=style.coloured?[style.accent,colours.brightAccent]:[style.accent];if(background==="none"){let grey=colours.onAnyPage;Object.assign(style,
{paper:null,wash:null,line:grey,grid:grey,quiet:grey,accent:accents.at(-1)})}else if(background!==style.paper){let line=inkOn(background),accent=accents.find(each=>contrast(
each,background)>=3)??line,[grid,wash]=[mixed(background,line,.4),mixed(background,accent,.2)];Object.assign(style,{paper:background,line,grid,quiet:line,accent,
wash}),style.coloured||Object.assign(style,{checker:[background,background],levels:[background]})}if(frameColor){let share=style.line===colours.ink?.12:.2;Object.
assign(style,{accent:frameColor,wash:style.paper&&mixed(style.paper,frameColor,share)})}let grounds=[...style.checker,...style.levels,style.paper??colours.hole];
return style.crossed_hole=grounds.some(ground=>contrast(colours.hole,ground)<3),style}var inks=new WeakMap;function inksOf(figure2){return inks.has(figure2)||inks.
set(figure2,recoloured(figure2)),inks.get(figure2)}var{styles:styles2,views:views2}=data,CORNERS=["top_left","top_right","bottom_left","bottom_right"],MARKS_TOLD=8,tileCount=k=>(4**k-1)/3,isFrame=({step,level,line=null})=>step!==
null||level!==null||line!==null,figure=fields=>({style:"color",view:"board",step:null,level:null,line:null,animate:null,...PLAIN_LOOK,...fields}),isOfAnySize=({
view})=>views2[view??"board"].of_any_size,homeOf=({k,row,col})=>2*(row>>k-1)+(col>>k-1),title=figure2=>{if(isOfAnySize(figure2))return say(`title_${figure2.view}`,
{corner:say(CORNERS[homeOf(figure2)])});let first=firstIndex(figure2)??0,title2=say("title",{side:2**figure2.k,row:figure2.row+first,col:figure2.col+first});return first?
say("from_one",{title:title2}):title2};function stateOf({k,style,view="board",step,level,line=null,animate}){return animate?`moving_${animate}`:view!=="board"?view===
"tree"&&step?"tree_step":view:line!==null?"line":step!==null?"step":level!==null?"level":styles2[style].tiled?k>1?"tiled":"tiled_one":"empty"}function areaInWords([
top,left,rows,cols],start2){let[first,last]=[[top,left],[top+rows-1,left+cols-1]].map(([row,col])=>`(${row+start2}, ${col+start2})`);return first===last?first:say(
"area",{first,last})}function marksInWords(figure2){let{highlight=[],label=[]}=figure2,marks=[...highlight.map(area=>["highlight",area]),...label.map(each=>["la\
bel",...each])],start2=firstIndex(figure2)??0;return marks.slice(0,MARKS_TOLD).map(([kind,area,text])=>say(kind,{place:areaInWords(area,start2),text})).join("")}
var alt=figure2=>{if(isOfAnySize(figure2))return say(figure2.view,{title:title(figure2)})+marksInWords(figure2);let state=say(stateOf(figure2),{...figure2,step:figure2.
step??1,count:tileCount(figure2.k)});return say("alt",{title:title(figure2),state,style:say(`style_${figure2.style}`)})+marksInWords(figure2)};var{letters,inMainFont,widths,raised,lowered}=data.lettering,[RAISED,LOWERED,SMALL]=[.38,-.16,.7],CHINESE=/(?=[\p{L}\p{N}\p{P}\p{Sm}])[\u3001-\u3247\u3250-\u9fff\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6b\uff01-\uff60\u{20000}-\u{3fffd}]/u,
isChinese=text=>CHINESE.test(text),canSet=character=>(letters+raised+lowered).includes(character)||isChinese(character);function runsOf(text){let characters=[...text];
if(characters.every(each=>letters.lastIndexOf(each,inMainFont-1)>=0))return[{text,up:0}];let runs=[];for(let character of characters){let up=raised.includes(character)?
RAISED:lowered.includes(character)?LOWERED:0;runs.at(-1)?.up!==up&&runs.push({text:"",up}),runs[runs.length-1].text+=up?character.normalize("NFKC"):character}return runs}
var plainWidth=text=>[...text].reduce((sum,each)=>sum+(widths[letters.indexOf(each)]??1e3),0)/1e3,textWidth=text=>runsOf(text).reduce((sum,run)=>sum+plainWidth(
run.text)*(run.up?SMALL:1),0);function partsOf(label){let runs=/^[ -~]*$/.test(label)?[]:runsOf(label);if(!runs.some(run=>run.up))return[{text:label,across:0,up:0,
scale:1}];let left=-textWidth(label)/2;return runs.map(({text,up},at)=>{let scale=up?SMALL:1,isBase=!up&&at<runs.length-1,before=isBase?text.trimEnd():text.slice(
0,text.length-text.trimStart().length),across=left+scale*plainWidth(before);return left+=scale*plainWidth(text),{text:text.trim(),across,up,scale,anchor:isBase?
"end":"start"}}).filter(part=>part.text)}var{colours:colours2}=data,SMALLEST=1/100,[PADDING,LINE]=[.5,1.45],overlap=(a,b)=>2*Math.abs(a.x-b.x)<a.width+b.width&&2*Math.abs(a.y-b.y)<a.height+b.height;function stacked(texts,[
top,left,height,width],across,scale=1){let line=scale*Math.min(.5*height,height/(LINE*texts.length),Math.max(.5,across/14));return texts.map((text,at)=>{let length=Math.
max(1.2,textWidth(text)+PADDING),size=Math.min(line,.9*width/length),y=top+height/2+(at-(texts.length-1)/2)*LINE*line;return{text,size,x:left+width/2,y,width:length*
size,height:1.3*size}})}function*slid(plates,[top,,,width]){yield plates;let step=plates[0].size/4,above=plates[0].y-plates[0].height/2-top,beside=(width-Math.max(
...plates.map(plate=>plate.width)))/2;for(let steps=1;steps<=Math.max(above,beside)/step;steps++){let shifts=[-steps*step,steps*step];if(steps*step<=above)for(let shift of shifts)
yield plates.map(plate=>({...plate,y:plate.y+shift}));if(steps*step<=beside)for(let shift of shifts)yield plates.map(plate=>({...plate,x:plate.x+shift}))}}function clearOf(others,texts,box,across){
for(let scale of[1,.75,.5])for(let moved of slid(stacked(texts,box,across,scale),box))if(!moved.some(plate=>others.some(other=>overlap(plate,other))))return moved}
function layOutLabels(labels,{across,place=area=>area}){let refused=new Set,places=new Map;for(let label of labels){let box=place(label[0]);if(!box||stacked([label[1]],
box,across)[0].size<SMALLEST*across){refused.add(label);continue}places.has(`${box}`)||places.set(`${box}`,{box,texts:new Set,plates:[]}),places.get(`${box}`)?.
texts.add(label[1])}let others=[],crowded=0;for(let each of[...places.values()].sort((a,b)=>a.box[2]*a.box[3]-b.box[2]*b.box[3])){let clear=clearOf(others,[...each.
texts],each.box,across);clear||crowded++,each.plates=clear??stacked([...each.texts],each.box,across),others.push(...each.plates)}return{plates:[...places.values()].
flatMap(each=>each.plates),refused,crowded}}function drawMarks(sheet,{highlight=[],label=[]},layout){if(!highlight.length&&!label.length)return;let{across,place=area=>area,
scale=1,left:start2=0}=layout,{marks:under,parent}=sheet;sheet.drawIn(parent);let pen=sheet.within(0,start2,0,scale),weight=Math.max(.1,across/130);for(let[top,
left,height,width]of highlight.map(place).filter(box=>box!==null)){let inset=Math.min(height,width)>=6*weight?weight:-weight;for(let[colour,thickness]of[[colours2.
paper,1.7*weight],[colours2.highlight,weight]])pen.rectangle(top+inset,left+inset,height-2*inset,width-2*inset,"none",colour,thickness)}for(let{text,size,x,y,width,
height}of layOutLabels(label,layout).plates)pen.rectangle(y-height/2,x-width/2,height,width,colours2.paper,colours2.ink,.05*size),sheet.write([[start2+x*scale,y*
scale,text,colours2.ink]],size*scale),sheet.drawIn(parent),pen=sheet.within(0,start2,0,scale);sheet.marks=under}var corners=(row,col)=>[[row,col],[row,col+1],[row+1,col],[row+1,col+1]],cellsOf=({row,col,home})=>corners(row,col).filter((_,corner2)=>corner2!==home),boxOf=({
top,left,size})=>[top,left,size],covers=(tile,row,col)=>cellsOf(tile).some(([r,c])=>r===row&&c===col);function cover(calls,top,left,size,hole,caller,quadrant){if(size===
1)return;let half=size/2,[row,col]=[top+half,left+half],holes=corners(row-1,col-1),home=2*(hole[0]>=row)+(hole[1]>=col),level=caller?caller.level+1:1,call={row:row-
1,col:col-1,home,top,left,size,hole,level,caller,quadrant};call.number=calls.push(call),caller&&(caller.quadrants??=[]).push(call),holes[home]=hole,cover(calls,
top,left,half,holes[0],call,0),cover(calls,top,col,half,holes[1],call,1),cover(calls,row,left,half,holes[2],call,2),cover(calls,row,col,half,holes[3],call,3)}var latest={},
tiles=({k,row,col})=>{let key=`${k},${row},${col}`;return latest.key!==key&&(latest={key,tiles:[]},cover(latest.tiles,0,0,2**k,[row,col],null,null)),latest.tiles},
callAt=figure2=>tiles(figure2)[(figure2.step||1)-1],quadrantsOf=call=>call.quadrants??corners(call.top,call.left).map(([top,left])=>({top,left,size:1,hole:[top,
left],caller:call,number:call.number})),coverer=({caller,hole})=>caller&&(covers(caller,...hole)?caller:coverer(caller)),placedCount=({k,step,view})=>step===null?
tileCount(k):step-(view==="cut"),shown=figure2=>{let all=data.styles[figure2.style].tiled?tiles(figure2):[],{level,view}=figure2,step=view==="split"||view==="cu\
t"?figure2.step??1:figure2.step,down=level===null?all.slice(0,placedCount({...figure2,step})):all.filter(t=>t.level<=level);return{tiles:down,newest:step&&view!==
"cut"?down.slice(-1):down.filter(t=>t.level===level)}};var{colours:colours3,styles:styles3,sizes,drawing}=data,OUTLINES=["m1 0h1v2h-2v-1h1z","h1v1h1v1h-2z","h2v2h-1v-1h-1z","h2v1h-1v1h-1z"],outline=tile=>`M${tile.col}\
 ${tile.row}${OUTLINES[tile.home]}`,svgElement=(name,attributes,...children)=>{let made=document.createElementNS("http://www.w3.org/2000/svg",name);for(let[key,
value]of Object.entries(attributes))made.setAttribute(key,value);return made.append(...children),made},element=svgElement,Pen=class _Pen{constructor(marks,side,weight,style){
this.marks=marks,this.side=side,this.weight=weight,this.style=style,this.bold=drawing.bold*weight}within(top,left,side,scale=1,weight=this.weight){let group=element(
"g",{transform:`translate(${left} ${top}) scale(${scale})`});return new _Pen(this.marks.appendChild(group),side,weight,this.style)}path(d,fill,stroke="none",weight=this.
weight){return this.marks.appendChild(element("path",{d,fill:fill??"none",stroke,"stroke-width":weight}))}square(top,left,size,...paint){return this.rectangle(top,
left,size,size,...paint)}rectangle(top,left,height,width,...paint){return this.path(`M${left} ${top}h${width}v${height}h${-width}z`,...paint)}outlines(tiles2,...paint){
return this.path(tiles2.map(outline).join(""),...paint)}grid(stroke,weight,every=1){let d="";for(let at=every;at<this.side;at+=every)d+=`M0 ${at}h${this.side}M${at}\
 0v${this.side}`;this.path(d,"none",stroke,weight)}emptyBoard(lines=this.style.grid){this.grid(lines,this.weight/2),this.square(0,0,this.side,"none",this.style.
line)}tiles(tiles2,fillOf2){let groups={};for(let tile of tiles2)(groups[fillOf2(tile)]??=[]).push(tile);for(let[fill,alike]of Object.entries(groups))this.outlines(
alike,fill,outlineOn(fill))}hole(row,col,marked=!0,rings=this.sizes?.rings??[]){let crossed=this.style.crossed_hole;if(this.square(row,col,1,colours3.hole,crossed?
colours3.paper:colours3.ink),!!marked){crossed&&this.path(`M${col+.28} ${row+.28}l.44 .44m0 -.44l-.44 .44`,"none",colours3.paper,.1);for(let[r,weight]of rings)crossed&&
this.ring(row,col,r,2*weight,colours3.paper),this.ring(row,col,r,weight,colours3.hole)}}ring(row,col,r,weight,stroke,fill="none"){this.marks.append(element("cir\
cle",{cx:col+.5,cy:row+.5,r,fill,stroke,"stroke-width":weight}))}ringCell(row,col,fill){this.ring(row,col,...drawing.standIn,inkOn(fill))}dotCell(row,col,fill){
this.ring(row,col,drawing.olderStandIn,0,"none",inkOn(fill))}standIn(call,tiles2,fillOf2){let tile=tiles2.find(other=>covers(other,...call.hole));tile&&this.ringCell(
...call.hole,fillOf2(tile))}},inUnits=cells=>Number((cells*drawing.units).toFixed(3)),Sheet=class extends Pen{constructor(view,title2,description,style,side=0,weight=0){
super(null,side,weight,style);let[left,top,across,down,pixels]=view,[width,height]=[across,down].map(inUnits),wide=Math.round(across*pixels);this.view=view,this.
origin={left,top},this.written=new Map,this.svg=element("svg",{width:wide,height:Math.round(wide*down/across),viewBox:`0 0 ${width} ${height}`,role:"img"},element(
"title",{},title2),element("desc",{},description),element("rect",{width,height,fill:style.paper??"none"})),this.drawIn(this.svg)}drawIn(parent){let{left,top}=this.
origin;this.parent=parent,this.marks=parent.appendChild(element("g",{transform:`translate(${inUnits(-left)} ${inUnits(-top)}) scale(${drawing.units})`}))}write(texts,size){
let group=element("g",{"font-family":drawing.font,"font-size":inUnits(size),"text-anchor":"middle"});for(let[x,y,text,fill]of texts)for(let part of partsOf(`${text}`)){
let place={x:inUnits(x+part.across*size-this.origin.left),y:inUnits(y+(drawing.baseline-part.up)*size-this.origin.top)},line=group.appendChild(element("text",{...place,
fill},part.text));part.anchor&&line.setAttribute("text-anchor",part.anchor),part.scale!==1&&line.setAttribute("font-size",inUnits(part.scale*size)),isChinese(part.
text)&&line.setAttributeNS("http://www.w3.org/XML/1998/namespace","xml:lang","zh")}this.written.set(group,{texts,size}),this.parent.append(group)}},Scene=class extends Sheet{constructor(k,title2,description,indexed=!1,style=styles3.
color,gap=0){let[left,top,width,height,pixels]=sizes[k][indexed?"indexedView":"view"];super([left,top,width+gap,height+gap,pixels],title2,description,style,2**k,
sizes[k].weight),this.sizes=sizes[k]}labels(labels,size){this.write(labels.map(([row,col,...rest])=>[col+.5,row+.5,...rest]),size)}indices(firstRow=0,firstCol=firstRow,place=at=>at){
let away=drawing.indexOffset-.5,labels=Array.from({length:this.side},(_,at)=>[[away,place(at),firstCol+at,this.style.quiet],[place(at),away,firstRow+at,this.style.
quiet]]);this.labels(labels.flat(),drawing.indexSize)}};var{colours:colours4,sizes:sizes2,drawing:drawing2}=data,fillOf=(tile,figure2)=>{let{levels,checker}=inksOf(figure2);return tile.level<figure2.k?levels[(tile.level-
1)%levels.length]:checker[(tile.row/2+tile.col/2)%2]},sceneFor=(figure2,k,gap)=>new Scene(k,title(figure2),alt(figure2),firstIndex(figure2)!==null,inksOf(figure2),
gap);function labelHole(scene,figure2,row,col){let text=figure2.hole_label??PLAIN_LOOK.hole_label,fits=text===PLAIN_LOOK.hole_label?1/0:Math.round(85/textWidth(
text))/100;scene.labels([[row,col,text,colours4.paper]],Math.min(sizes2[figure2.k].label,fits))}function numberTiles(scene,figure2,tiles2,fill=tile=>fillOf(tile,
figure2)){let label=tile=>(tile.cells??cellsOf(tile)).map(cell=>[...cell,tile.number,inkOn(fill(tile))]);scene.labels(tiles2.flatMap(label),sizes2[figure2.k].label)}
var finish=(scene,figure2,tiles2,{fill=void 0,rings=void 0}={})=>{let{numbered}=scene.style;return scene.hole(figure2.row,figure2.col,!numbered,rings),numbered&&
(labelHole(scene,figure2,figure2.row,figure2.col),numberTiles(scene,figure2,tiles2,fill)),firstIndex(figure2)!==null&&scene.indices(firstIndex(figure2)),drawMarks(
scene,figure2,{across:2**figure2.k}),scene};function finishedTiles(scene,figure2,tiles2){let{side,style}=scene,[first,second]=style.checker,stripes="";for(let at=2;at<
side;at+=4)stripes+=`M0 ${at}h${side}v2h${-side}zM${at} 0h2v${side}h-2z`;scene.square(0,0,side,first,outlineOn(first)),stripes&&scene.path(stripes,second,outlineOn(
second)).setAttribute("fill-rule","evenodd"),stripes&&outlineOn(first)!==outlineOn(second)&&scene.square(0,0,side,"none",style.line),scene.tiles(tiles2.filter(tile=>tile.
level<figure2.k),tile=>fillOf(tile,figure2))}function frameWayTo(pen,call){if(!(pen.side<drawing2.ringFromSide))for(;call;call=call.caller)pen.square(...boxOf(call),
"none",pen.style.accent,pen.side/300)}function markInHand(pen,figure2,call){pen.outlines([call],"none",pen.style.line,pen.bold),pen.square(...boxOf(call),"none",
pen.style.accent,pen.bold);let older=coverer(call);older&&pen.ringCell(...call.hole,fillOf(older,figure2)),frameWayTo(pen,call)}function wholeBoard(figure2){let scene=sceneFor(
figure2,figure2.k),{style,side}=scene,{tiles:tiles2,newest}=shown(figure2);return!isFrame(figure2)&&style.tiled?(finishedTiles(scene,figure2,tiles2),finish(scene,
figure2,tiles2)):(newest.length&&scene.square(...figure2.step?boxOf(newest[0]):[0,0,side],style.wash),scene.emptyBoard(style.tiled?style.grid:style.quiet),figure2.
level&&(scene.grid(style.accent,scene.bold,newest[0].size),scene.square(0,0,side,"none",style.accent,scene.bold)),scene.tiles(tiles2,tile=>fillOf(tile,figure2)),
figure2.level&&scene.outlines(newest,"none",style.line,scene.bold),figure2.step&&markInHand(scene,figure2,newest[0]),finish(scene,figure2,tiles2))}var{colours:colours5}=data,[FADE,ALIKE]=[.72,1.2],chainOf=board=>tiles(board).filter(({hole})=>hole[0]===board.row&&hole[1]===board.col);function chainPicture(figure2){
let scene=sceneFor(figure2,figure2.k),{style}=scene,chain2=chainOf(figure2),hues=style.coloured?style.levels:[style.grid],faded=colour=>colour==="none"?colour:mixed(
colour,style.paper??colours5.paper,FADE),fill=tile=>chain2.includes(tile)?hues[(tile.level-1)%hues.length]:faded(fillOf(tile,figure2));if(style.tiled){finishedTiles(
scene,figure2,tiles(figure2));for(let path of scene.marks.children)for(let paint of["fill","stroke"])path.setAttribute(paint,faded(path.getAttribute(paint)))}else
scene.emptyBoard(style.quiet);for(let tile of chain2)scene.tiles([tile],fill);for(let call of chain2)scene.square(...boxOf(call),"none",style.accent,Math.max(scene.
bold,call.size/160));for(let tile of chain2)contrast(fill(tile),style.accent)<ALIKE&&scene.outlines([tile],"none",outlineOn(fill(tile)));return finish(scene,figure2,
tiles(figure2),{fill,rings:[]})}var{colours:colours6,sizes:sizes3,drawing:drawing3}=data,findable=side=>side>=2*drawing3.ringFromSide;function split(figure2){let scene=sceneFor(figure2,figure2.
k),{style}=scene,call=callAt(figure2),{tiles:tiles2}=shown(figure2),fill=tile=>fillOf(tile,figure2),bold=Math.max(scene.bold,call.size/160),older=coverer(call);
if(call.caller&&scene.square(...boxOf(call),style.wash),scene.emptyBoard(),scene.within(...boxOf(call)).grid(style.accent,bold,call.size/2),scene.tiles(tiles2,fill),
call.caller&&scene.square(...boxOf(call),"none",style.accent,bold),figure2.view!=="cut")for(let cell of cellsOf(call))scene.ringCell(...cell,fill(call));return older&&
!style.numbered&&scene.dotCell(...call.hole,fill(older)),findable(scene.side)&&scene.ring(call.row+.5,call.col+.5,...scene.sizes.rings[0],style.accent),frameWayTo(
scene,call),finish(scene,figure2,tiles2)}function apart(figure2){let call=callAt(figure2),gap=drawing3.gap*Math.max(1,call.size/8),shifted=at=>at+gap*(at>=call.
size/2);return{gap,shifted,place:([top,left,rows,cols])=>{let[row,col]=[top-call.top,left-call.left];return Math.min(row,col)<0||Math.max(row+rows,col+cols)>call.
size?null:[shifted(row),shifted(col),shifted(row+rows-1)+1-shifted(row),shifted(col+cols-1)+1-shifted(col)]},across:call.size+gap}}function quadrants(figure2){let call=callAt(
figure2),[k,half]=[Math.log2(call.size),call.size/2],layout=apart(figure2),{gap,shifted}=layout,scene=sceneFor(figure2,k,gap),{style}=scene,numbers=[];for(let quadrant of quadrantsOf(
call)){let[down,across]=[shifted(quadrant.top-call.top),shifted(quadrant.left-call.left)],pen=scene.within(down,across,half),[row,col]=[quadrant.hole[0]-quadrant.
top,quadrant.hole[1]-quadrant.left],tile=coverer(quadrant),fill=tile?fillOf(tile,figure2):colours6.hole;pen.emptyBoard(),tile?(pen.square(row,col,1,fill,outlineOn(
fill)),tile===call?pen.ringCell(row,col,fill):style.numbered||pen.dotCell(row,col,fill),findable(call.size)&&pen.ring(row,col,...sizes3[k-1].rings[0],style.accent)):
pen.hole(row,col,!style.numbered,sizes3[k].rings),tile?numbers.push([down+row,across+col,tile.number,inkOn(fill)]):style.numbered&&labelHole(scene,figure2,down+
row,across+col)}style.numbered&&scene.labels(numbers,sizes3[figure2.k].label);let first=firstIndex(figure2);return first!==null&&scene.indices(first+call.top,first+
call.left,shifted),drawMarks(scene,figure2,layout),scene}var views3={board:wholeBoard,cut:split,split,quadrants,chain:chainPicture},picture=figure2=>views3[figure2.
view??"board"](figure2);var TRACKING=/^(utm_|mc_)|clid$|^(spm|from|isappinstalled)$/,PUNCTUATION=/[\s.,;:!?)\]>'"。、”]+$/,REPEATABLE=["highlight","label"],COLOUR_MARK=/([=,])#(?=(?:[0-9a-f]{3}){1,2}(?![\w-]))/gi,
[MAX_SHOWN,MAX_PARTS]=[40,5],Query=class{constructor(search){this.fields=new Map,this.typed=new Map,this.values=new Map,this.ignored=[],this.instead=null;for(let[
typed,value]of new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi,"&"))){let[name,text]=[typed.toLowerCase().replace("-","_"),value].map(part=>part.normalize(
"NFKC").replace(PUNCTUATION,"").trim());!name||TRACKING.test(name)||(this.has(name)?REPEATABLE.includes(name)?this.values.get(name).push(value):this.fields.get(
name)!==text&&this.note(`${typed}=${value}`,say("valid_once",{name})):(this.fields.set(name,text),this.typed.set(name,`${typed}=${value}`),this.values.set(name,
[value])))}this.unread=new Set(this.fields.keys())}has(name){return this.fields.has(name)}text(name){return this.unread.delete(name),this.fields.get(name)??null}exact(name){
return this.unread.delete(name),this.values.get(name)??[]}note(part,why){this.ignored.push(say("ignored_part",{text:part.slice(0,MAX_SHOWN),why}))}ignore(name,why){
this.unread.delete(name),this.note(this.typed.get(name)??`${name}=`,why)}read(name,parse,why,fallback){if(!this.has(name))return fallback;let value=parse(this.text(
name));return value===void 0&&this.ignore(name,why),value??fallback}whole(name,min,max,fallback){return this.read(name,text=>wholeNumber(text,min,max),say("vali\
d_range",{name,min,max}),fallback)}choice(name,names,fallback){let parse=text=>names.find(each=>each===text.toLowerCase());return this.read(name,parse,say("vali\
d_names",{name,names:names.join(", ")}),fallback)}board(minK,maxK,example2){let faults=this.ignored.length,k=this.whole("k",minK,maxK,example2.k),max=2**k-1,hole=Math.
max(example2.row,example2.col)<=max?[example2.row,example2.col]:[0,1],parse=text=>{let cell=text.replace(/^[([]/,"").split(",").map(part=>wholeNumber(part,0,max));
return cell.length===2&&!cell.includes(void 0)?cell:void 0};this.has("row")||this.has("col")?(this.has("hole")&&this.ignore("hole",say("valid_once",{name:"hole"})),
hole=["row","col"].map((name,axis)=>(this.has(name)||this.ignore(name,say("valid_pair")),this.whole(name,0,max,hole[axis])))):hole=this.read("hole",parse,say("v\
alid_hole",{max}),hole);let board={k,row:hole[0],col:hole[1]};return this.ignored.length>faults&&(this.instead=board),board}complaint(){for(let name of this.unread)
this.ignore(name,say("valid_unknown"));let parts=this.ignored.slice(0,MAX_PARTS).join(say("ignored_and"))+(this.ignored[MAX_PARTS]?" \u2026":"");return parts&&say(
"ignored",{parts})+(this.instead?say("shown_instead",{title:title(this.instead)}):"")}},wholeNumber=(text,min,max)=>{let digits=text.normalize("NFKC").trim(),value=/^\d+$/.
test(digits)?Number(digits):NaN;return value>=min&&value<=max?value:void 0};function ownAddress(){let[,search,hash]=/^([^#]*)(.*)$/s.exec((location.search+location.hash).replace(COLOUR_MARK,"$1%23"));return{search,hash}}var ownQuery=()=>new Query(
ownAddress().search);var[BURST,INTERVAL]=[30,500],busyUntil=0,[waiting,timer]=[null,null];function write(){if(!(waiting===null||!isShown())){busyUntil=Math.max(busyUntil,performance.
now())+INTERVAL;try{history.replaceState(history.state,"",waiting+ownAddress().hash)}catch{}waiting=null}}listen("pagehide",write);var writeAddress=search=>{for(let link of document.
querySelectorAll("a.switch"))link.search=search;waiting=search,clearTimeout(timer);let wait=busyUntil-performance.now()-BURST*INTERVAL;wait>0?timer=setTimeout(write,
wait):write()};var ARROWS={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]},Board=class{constructor(element3,{current,onArrow,onClick}){this.element=element3,
element3.tabIndex=0,element3.setAttribute("role","application"),element3.setAttribute("aria-label",element3.dataset.label),element3.addEventListener("click",event=>{
let cell=this.cellAt(event);cell&&onClick(...cell)}),element3.addEventListener("keydown",event=>{let arrow=ARROWS[event.key];if(!arrow||event.altKey||event.ctrlKey||
event.metaKey)return;event.preventDefault();let cell=current().map((at,axis)=>at+arrow[axis]);this.has(cell)&&onArrow(...cell,event)})}show(scene){this.scene=scene,
scene.svg.style.pointerEvents="none",this.element.replaceChildren(scene.svg)}has(cell){return cell.every(at=>at>=0&&at<this.scene.side)}cellAt({clientX,clientY}){
let{x,y}=new DOMPoint(clientX,clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse()),cell=[Math.floor(y),Math.floor(x)];return this.has(cell)?cell:
null}};var KEY="tromino-program",PREFIX="tab-",listeners=[],chosenProgram=()=>stored(()=>localStorage.getItem(KEY))?.replace(PREFIX,"");function chooseProgram(program){
stored(()=>localStorage.setItem(KEY,PREFIX+program));for(let listener of listeners)listener(program)}function whenProgramChosen(listener){listeners.push(listener)}var element2=id=>byId(id),control=id=>byId(id),choicesIn=id=>[...byId(id)?.querySelectorAll("option, input")??[]].map(each=>each.getAttribute("value")??"");function setText(notice,text){
notice.textContent!==text&&(notice.textContent=text)}var eventCount=size=>size===1?2:10+4*eventCount(size/2);function momentAt(board,line){let stack=[],[done,counter]=[0,0];function follow(call){let running={call,
start:done+1,t:null,quadrant:null,written:[]};if(stack.push(running),++done===line)return"call";if(call.size===1)return"return";if(running.t=++counter,++done===
line)return"number";for(let[quadrant,inner]of quadrantsOf(call).entries()){if(running.quadrant=quadrant,++done===line)return"test";if(quadrant!==call.home&&(running.
written.push(inner.hole),++done===line))return"write";if(line<=done+eventCount(inner.size))return follow(inner);done+=eventCount(inner.size),counter+=tileCount(
Math.log2(inner.size))}return"return"}return{kind:line?follow(tiles(board)[0]):"start",stack,counter}}function startOf({caller,quadrant,size}){if(!caller)return 1;
let writes=quadrant+1-+(caller.home<=quadrant),[number,tests,itself]=[1,quadrant+1,1];return startOf(caller)+number+tests+writes+quadrant*eventCount(size)+itself}
function lineOfStep(figure2){if(!figure2.step)return 0;let call=callAt(figure2);return figure2.view==="cut"?startOf(call):startOf(call)+(call.size===2?eventCount(
2)-1:2+ +(call.home!==0))}var returnOf=({start:start2,call})=>start2+eventCount(call.size)-1;function lineAfterCall(board,line){if(line>=eventCount(2**board.k))
return line+1;let{kind,stack}=momentAt(board,line+1);return kind==="call"?returnOf(stack[stack.length-1]):line+1}var lineAfterReturn=(board,line)=>momentAt(board,
line).stack.map(returnOf).findLast(end=>end>line)??line+1;function tilesWritten(board,{stack,counter}){let begun=tiles(board).slice(0,counter);for(let{t,call,written}of stack)
t!==null&&written.length<3&&(begun[t-1]={...call,cells:written});return begun}var cellsUnwritten=({stack})=>stack.flatMap(({t,call,written})=>t===null?[]:cellsOf(
call).slice(written.length));var WAYS={step:{last:tileCount,frame:at=>({step:at}),position:({step})=>step??0},split:{last:k=>2*tileCount(k),frame:at=>at?{view:at%2?"cut":"split",step:Math.ceil(
at/2)}:{step:0},position:({step,view})=>2*(step??0)-+(view==="cut")},level:{last:k=>k,frame:at=>({level:at}),position:({level})=>level??0},line:{last:k=>eventCount(
2**k),frame:at=>({line:at}),position:({line})=>line??0}};function frame(by,number,cut=!1){let at=by==="split"&&number?2*number-Number(cut):number;return{by,view:"\
board",step:null,level:null,line:null,...at===null?{}:WAYS[by].frame(at)}}var endOf=({by,k})=>WAYS[by].last(k)+1,positionOf=state=>isFrame(state)?WAYS[state.by].
position(state):endOf(state),frameAt=(state,at)=>({...frame(state.by,null),...at<endOf(state)&&WAYS[state.by].frame(Math.max(0,at))});function stepOf(state){return state.
line===null?state.step??state.level:momentAt(state,state.line).counter}function converted(state,by){if(by===state.by)return frameAt(state,positionOf(state));let step=stepOf(
state);return step?by==="level"?frame(by,callAt({...state,step}).level):by==="line"?frame(by,lineOfStep({...state,step})):frame(by,step,state.view==="cut"):frame(
by,step)}var{limits}=data,AREA=/^\(?(\d+),(\d+)\)?(?::\(?(\d+),(\d+)\)?)?$/;function areaOf(text,k,first=0){let numbers=AREA.exec(text.normalize("NFKC").replace(/\s/g,""))?.
slice(1).filter(Boolean).map(digits=>Number(digits)-first);return numbers?.every(at=>at>=0&&at<2**k)?areaBetween(numbers.slice(0,2),numbers.slice(-2)):void 0}var areaBetween=(one,other)=>[
...one.map((at,axis)=>Math.min(at,other[axis])),...one.map((at,axis)=>Math.abs(at-other[axis])+1)];function areaText([top,left,rows,cols],first=0){let corner2=`${top+
first},${left+first}`;return rows*cols===1?corner2:`${corner2}:${top+first+rows-1},${left+first+cols-1}`}var oneLine=typed=>typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu,
" ").trim();function labelFault(text,isForHole=!1){let characters=[...text],character=characters.find(each=>!canSet(each));if(character)return say("valid_charac\
ter",{character,code:character.codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0")});let max=isForHole?limits.holeLabel:limits.label;return text&&characters.
length<=max&&!(isForHole&&text.includes(" "))?"":say(isForHole?"valid_hole_label":"valid_text",{max})}function coloursOf(text){let colours7=text.split(",").map(
colourOf).filter(colour=>colour!==void 0);return colours7.length===text.split(",").length&&colours7.length>=3&&colours7.length<=limits.colors?colours7:void 0}var backgroundOf=text=>[
"none","transparent"].includes(text.toLowerCase())?"none":colourOf(text);function readMarks(query,k){let badArea=say("valid_area",{min:0,max:2**k-1}),textsOf=name=>{let texts=query.exact(name);return texts.length>limits.areas&&query.
note(`${name}=${texts[limits.areas]}`,say("valid_marks",{max:limits.areas})),texts.slice(0,limits.areas)},marks={highlight:[],label:[]};for(let typed of textsOf(
"highlight")){let area=areaOf(typed.replace(/[.。]$/,""),k);area?marks.highlight.push(area):query.note(`highlight=${typed}`,badArea)}for(let typed of textsOf("\
label")){let[,place="",words=""]=/^(.*?)[=＝](.*)$/s.exec(typed)??[],[area,text]=[areaOf(place,k),oneLine(words)];area&&!labelFault(text)?marks.label.push([area,
text]):query.note(`label=${typed}`,place?area?labelFault(text):badArea:say("valid_label"))}let{refused}=layOutLabels(marks.label,{across:2**k});for(let[area,text]of refused)
query.note(`label=${areaText(area)}=${text}`,say("label_small"));return{...marks,label:marks.label.filter(each=>!refused.has(each))}}var READERS={colors:(query,name)=>query.
read(name,coloursOf,say("valid_colors",{max:limits.colors})),background:(query,name)=>query.read(name,backgroundOf,say("valid_colour")),...Object.fromEntries(data.
colourOptions.map(name=>[name,readColour])),...Object.fromEntries(Object.keys(data.choiceOptions).map(name=>[name,readChoice])),hole_label(query,name){let text=oneLine(
query.exact(name)[0]??""),fault=labelFault(text,!0);return query.read(name,()=>fault?void 0:text,fault)}};function readColour(query,name){return query.read(name,
colourOf,say("valid_colour"))}var choiceOf=text=>/^\d+$/.test(text)?Number(text):text;function readChoice(query,name){return choiceOf(query.choice(name,data.choiceOptions[name]))}
function readLook(query,k){let given2=Object.entries(READERS).map(([name,read])=>[name,read(query,name)]);return{...PLAIN_LOOK,...Object.fromEntries(given2.filter(
([,value])=>value!==void 0)),...readMarks(query,k)}}function lookOptions(look){return[...Object.keys(READERS).filter(name=>`${look[name]}`!=`${PLAIN_LOOK[name]}`).
map(name=>[name,`${look[name]}`]),...look.highlight.map(area=>["highlight",areaText(area)]),...look.label.map(([area,text])=>["label",`${areaText(area)}=${text}`])]}var{styles:styles4,sizes:sizes4}=data,KS=Object.keys(sizes4).map(Number),DIVIDED=["cut","split"],MAX_K_FOR_MOVING_STEPS=4,sequenceOf=({k,by})=>k>MAX_K_FOR_MOVING_STEPS||
by==="level"?"levels":"steps";function readPicture(query,k){let kinds=choicesIn("kinds"),views4=new Set(["board",...DIVIDED,...kinds.filter(kind=>kind!=="shown"&&
kind!=="animation")]),view=query.choice("view",[...views4],"board"),sequences=k>MAX_K_FOR_MOVING_STEPS?["levels"]:["steps","levels"],animate=kinds.length&&view===
"board"?query.choice("animate",sequences,null):null;kinds.length&&view!=="board"&&query.has("animate")&&query.ignore("animate",say("valid_animate"));let by=DIVIDED.
includes(view)?"split":animate==="levels"?"level":null;return{kind:animate?"animation":kinds.includes(view)?view:"shown",view,by}}function readFrame(query,board){
let{k,style}=board,{kind,view,by:implied}=readPicture(query,k),named=query.choice("by",choicesIn("by"),null),by=named??implied,cut=query.choice("cut",["0","1"],
view==="cut"&&!named?"1":"0")==="1",lasts={step:tileCount(k),level:k,line:eventCount(2**k)},found=null;for(let[name,last]of Object.entries(lasts)){let number=query.
whole(name,0,last,null);number!==null&&(found||!styles4[style].tiled?query.ignore(name,say("valid_frame")):found=frame(name==="step"&&by==="split"?by:name,number,
cut))}return styles4[style].tiled?found&&by==="line"?{kind,...converted({...board,...found},by)}:{kind,...found??frame(by??"step",DIVIDED.includes(view)&&!named?
1:null,cut)}:{kind,...frame("step",null)}}function readState(query,example2){let board=query.board(KS[0],KS[KS.length-1],example2),readable=Object.keys(styles4).
filter(name=>board.k<=styles4[name].max_k),state={...example2,...board,style:query.choice("style",readable,"color")};Object.assign(state,readFrame(query,state),
readLook(query,board.k),{speed:query.choice("speed",choicesIn("speed"),example2.speed),code:query.choice("code",choicesIn("program"),example2.code),show:query.choice(
"show",["code","board"],null)});let isBare=query.unread.size===query.fields.size;return query.instead&&(query.instead={...board,indices:state.indices}),{...isBare?
example2:state,notice:query.complaint()}}function searchOf(state,example2){let{k,row,col,step,level,line,kind,show}=state,unusual=name=>state[name]===example2[name]?
null:state[name],animate=kind==="animation"?sequenceOf(state):null,impliesBy=DIVIDED.includes(kind)||animate==="levels",fields={k,row,col,style:unusual("style"),
step,level,by:impliesBy?state.by:level===null?unusual("by"):null,line,cut:state.view==="cut"?1:null,speed:unusual("speed"),code:state.code==="python"&&(chosenProgram()??
"python")==="python"?null:state.code,show,view:kind==="shown"||animate?null:kind,animate},given2=Object.entries(fields).filter(([,value])=>value!==null).map(([name,
value])=>[name,`${value}`]),look=lookOptions(state).map(([name,text])=>[name,name.endsWith("label")?text:text.replaceAll("#","")]);return`?${new URLSearchParams(
[...given2,...look])}`.replace(/%2C|%3A|%3D/g,decodeURIComponent)}var AT_FIRST={by:"step",left:null,speed:"1",code:"python",show:null,hostScheme:null,kind:"shown",dialect:"markdown",typing:null,notice:"",remark:"",isMaking:!1,
cells:"",corner:null,markNotice:"",badHoleLabel:null},stateOf2=fields=>({...AT_FIRST,...figure(fields)}),showsCode=({show,by})=>show?show==="code":by==="line";function changed(state,fields){
let alters=(...names)=>names.some(name=>name in fields&&fields[name]!==state[name]);return{...state,...alters("k","row","col")&&{notice:"",remark:""},...alters(
"row","col")&&state.line!==null&&{line:0,left:null},...alters("style")&&{remark:""},...("row"in fields||alters("indices"))&&{typing:null},...alters("k","style")&&
{left:null},...alters("k","indices")&&{cells:"",corner:null,markNotice:""},...fields}}var[BLACK,WHITE]=["#000000","#ffffff"],LEGIBLE=4.5,PAGES={dark:"#1a1816",light:"#fbf9f4"},HUES={dark:{link:"#f5a271",accent:"#c3aafa",mark:"#ffd84d",keyword:"#d\
ab0fa",number:"#9ccdf5"},light:{link:"#a63f0d",accent:"#5b21b6",mark:"#ffd84d",keyword:"#7a24ad",number:"#125f9b"}};function variablesOn(page2){let scheme=contrast(
page2,WHITE)>contrast(page2,BLACK)?"dark":"light",[text,opposite]=scheme==="dark"?[WHITE,BLACK]:[BLACK,WHITE],hues=HUES[scheme],tinted=(hue,share)=>contrast(text,
mixed(page2,hue,share))>=7?mixed(page2,hue,share):mixed(page2,opposite,.2+share),grounds={page:page2,card:tinted(WHITE,.06),wash:tinted(hues.accent,.18),mark:tinted(
hues.mark,scheme==="dark"?.18:.35)},legible=hue=>Object.values(grounds).every(ground=>contrast(hue,ground)>=LEGIBLE)?hue:text,inks2={text,quiet:legible(mixed(text,
page2,.25)),link:legible(hues.link),accent:legible(hues.accent)},rest={keyword:legible(hues.keyword),number:legible(hues.number),line:mixed(page2,text,.25),edge:mixed(
page2,text,.7)};return{scheme,variables:{...grounds,...inks2,...rest,"on-link":page2}}}function followHost(change){listen("message",({source,data:data2})=>{let hostScheme=data2?.
trominoScheme;source===window.parent&&(hostScheme==="dark"||hostScheme==="light")&&change({hostScheme})})}function surround(player3,state){let background=player3.
classList.contains("alone")&&![PLAIN_LOOK.background,"none"].includes(state.background)?state.background:state.hostScheme&&PAGES[state.hostScheme],{style}=document.
body.classList.contains("framed")?document.documentElement:player3,{scheme,variables}=variablesOn(background??WHITE);style.colorScheme=background?scheme:"";for(let[
name,colour]of Object.entries(variables))style.setProperty(`--${name}`,background?colour:null)}var MOVES={PageDown:1,ArrowRight:1,ArrowDown:1," ":1,PageUp:-1,ArrowLeft:-1,ArrowUp:-1},JUMPS={Home:0,End:1/0},alone=({current,change},transport)=>{let[player3,
button]=[byId("player"),byId("full-screen")],isFramed=player3.classList.contains("alone"),byTab=!1,hasBegun=!1,hasKeyboard=window.top===window,openedOn=current();
function fill(on){if(button.setAttribute("aria-pressed",on),!isFramed){player3.classList.toggle("alone",on);for(let inner=player3;inner!==document.body;inner=inner.
parentElement)for(let other of inner.parentElement.children)other.inert=on&&other!==inner;byId("board").setAttribute("aria-label",byId("board").dataset[on?"labe\
lAlone":"label"]),hasBegun=!1,on&&(openedOn=current()),show(current())}}function show(state){surround(player3,state),player3.classList.toggle("coding",showsCode(
state)),byId("show-code").setAttribute("aria-pressed",showsCode(state)),byId("hole-back").hidden=state.row===openedOn.row&&state.col===openedOn.col,byId("hole-b\
ack").hidden&&(openedOn=state)}function toggle(){let on=button.getAttribute("aria-pressed")!=="true";fill(on),on?player3.requestFullscreen?.().catch(()=>fill(!isFramed)):
document.fullscreenElement&&document.exitFullscreen(),(on?player3:button).focus({preventScroll:!0})}function belongsToControl({key,target,shiftKey}){return key.
startsWith("Page")?!1:target===byId("board")?shiftKey&&key.startsWith("Arrow"):byTab&&target.matches(key===" "?"button, select":"select, input")}function press(event){
let{key}=event;if(key==="Tab"&&(byTab=!0),hasKeyboard=!0,!player3.classList.contains("alone")||event.altKey||event.ctrlKey||event.metaKey)return;if(key==="Escap\
e"&&button.getAttribute("aria-pressed")==="true")return toggle();if(!(key in MOVES||key in JUMPS)||belongsToControl(event))return;event.preventDefault(),event.stopPropagation(),
key===" "&&event.target.matches("button, select")&&player3.focus({preventScroll:!0});let by=key===" "&&event.shiftKey?-1:MOVES[key];by===1&&!hasBegun&&!isFrame(
current())?transport.jump(0):by?transport.move(by):transport.jump(JUMPS[key]),hasBegun=!0}return listen("keydown",press,!0),player3.addEventListener("keydown",event=>player3.
classList.contains("alone")&&event.stopPropagation()),addEventListener("popstate",()=>!isFramed&&player3.isConnected&&player3.classList.contains("alone")&&toggle()),
listen("pointerdown",()=>byTab=hasBegun=!1),listen("fullscreenchange",()=>fill(document.fullscreenElement===player3)),button.onclick=toggle,button.hidden=isFramed&&
!document.fullscreenEnabled,isFramed&&followHost(change),listen("click",()=>hasKeyboard=!0),listen("blur",()=>hasKeyboard=window.top===window),byId("show-code").
onclick=()=>change({show:showsCode(current())?"board":"code"}),byId("hole-back").onclick=()=>{let{row,col,by,line}=openedOn;change({row,col,...by==="line"&&current().
by===by&&{line}}),byId("board").focus()},{show,takesClick:()=>hasKeyboard}};var callingRole=({home},quadrant)=>`${quadrant===home?"home":"call"}${quadrant}`;function linesOfEvent({kind,stack}){if(!stack.length)return{running:[],callers:[]};
let{call,quadrant}=stack[stack.length-1],callers=kind==="call"||kind==="return"?stack.slice(-2,-1).map(caller=>callingRole(caller.call,caller.quadrant)):[];return kind===
"call"?{running:["start"],callers}:kind==="number"?{running:["count","place","half"],callers,result:{role:"base",value:!1}}:kind==="test"?{running:[`test${quadrant}`],
callers,result:{role:`test${quadrant}`,value:quadrant===call.home}}:kind==="write"?{running:[`cover${quadrant}`],callers,result:{role:`test${quadrant}`,value:!1}}:
call.size===1?{running:["base","leave"],callers,result:{role:"base",value:!0}}:{running:[shownListing()?.querySelector("[data-role=end]")?"end":callingRole(call,
quadrant)],callers}}var listings=[...element2("player").querySelectorAll(".listing")],shownListing=()=>listings.find(listing=>!listing.hidden),following=0;function markLines({
running,callers,result}){for(let line of element2("player").querySelectorAll(".running, .caller, [data-result]"))line.removeAttribute("class"),line.removeAttribute(
"data-result");let lineOf=role=>shownListing()?.querySelector(`[data-role=${role}]`);for(let role of callers)lineOf(role)?.setAttribute("class","caller");for(let role of running)
lineOf(role)?.setAttribute("class","running");result&&lineOf(result.role)?.setAttribute("data-result",say(`is_${result.value}`)),cancelAnimationFrame(following),
following=requestAnimationFrame(followRunningLine)}function followRunningLine(){let listing=shownListing(),line=listing?.querySelector(".running");if(!listing||
!line)return;let[box,its]=[listing,line].map(each=>each.getBoundingClientRect());its.top>=box.top+its.height&&its.bottom<=box.bottom-2*its.height||(listing.scrollTop+=
its.top-box.top-box.height/3)}function programChoice({change}){let list=control("program");list.onchange=()=>chooseProgram(list.value),whenProgramChosen(code=>change(
{code}));let sizes5=new ResizeObserver(followRunningLine);for(let listing of listings)sizes5.observe(listing);return({code})=>{list.value=code;for(let listing of listings)
listing.hidden=listing.dataset.program!==code}}var MAX_K=4;function contentsOf(state){if(state.line!==null){let moment=momentAt(state,state.line),newest2=moment.kind==="write"?moment.stack[moment.stack.length-
1].written.slice(-1):[];return{tiles:tilesWritten(state,moment),newest:newest2,unwritten:[]}}let{tiles:tiles2,newest}=shown(state);return{tiles:tiles2,newest:newest.
flatMap(cellsOf),unwritten:cellsUnwritten(momentAt(state,lineOfStep(state)))}}function showMatrix(state){let box=element2("matrix-box"),table=element2("matrix-t\
able");if(box.hidden=state.k>MAX_K,box.hidden)return;let side=2**state.k;if(table.rows.length!==side){table.replaceChildren(),table.classList.toggle("large",state.
k===MAX_K),table.style.setProperty("--side",`${side}`);for(let row=0;row<side;row++)table.insertRow().append(...Array.from({length:side},()=>make("td",{})))}let cells=Array.
from({length:side*side},()=>({text:"0",kind:"unset"})),at=([row,col])=>cells[row*side+col],{tiles:tiles2,newest,unwritten}=contentsOf(state);Object.assign(at([state.
row,state.col]),{text:"-1",kind:"hole"});for(let tile of tiles2)for(let cell of tile.cells??cellsOf(tile))Object.assign(at(cell),{text:`${tile.number}`,kind:""});
for(let cell of newest)at(cell).kind="newest";for(let cell of unwritten)at(cell).kind+=" unwritten";table.querySelectorAll("td").forEach((cell,place)=>{setText(
cell,cells[place].text),cell.className!==cells[place].kind&&(cell.className=cells[place].kind)});let isPartLevel=state.level!==null&&state.level>0&&state.level<
state.k;setText(element2("matrix-note"),unwritten.length?say("unwritten"):isPartLevel?say("no_such_matrix"):"")}var FRAME_MS=40,LEAPS={"step-over":lineAfterCall,"step-out":lineAfterReturn},player=({current,change})=>{let timer2=null,end=()=>endOf(current()),position=()=>positionOf(
current()),canPlay=()=>data.styles[current().style].tiled,leaps=Object.keys(LEAPS);function go(to){canPlay()&&change({...frameAt(current(),to),left:null})}function setTimer(next){
clearTimeout(timer2),timer2=next,byId("player").classList.toggle("playing",timer2!==null),byId("play").lastElementChild.textContent=say(timer2===null?"play":"pa\
use"),byId("told").setAttribute("aria-live",timer2===null?"polite":"off")}function run(){let{speed,by}=current(),stride=by==="level"?1:Math.ceil(speed*FRAME_MS/
1e3);setTimer(setTimeout(()=>{isShown()&&(go(position()+stride),isFrame(current())&&run())},Math.max(FRAME_MS,1e3*stride/speed)))}function play(){position()===end()&&
go(0),run()}function jump(to){setTimer(null),go(to)}let move=by=>jump(position()+by);byId("first").onclick=()=>jump(0),byId("back").onclick=()=>move(-1),byId("f\
orward").onclick=()=>move(1),byId("last").onclick=()=>jump(1/0),byId("position").oninput=({target})=>jump(target.valueAsNumber),byId("play").onclick=()=>timer2===
null?play():setTimer(null),byId("speed").onchange=({target})=>{change({speed:target.value}),timer2!==null&&run()},byId("by").onchange=({target:{value:by}})=>{let state=current();
setTimer(null);let left=state.left??frameAt(state,position());change({...converted({...state,...left},by),left,...by==="line"&&{show:null}})};for(let id of leaps)
byId(id).onclick=()=>isFrame(current())&&jump(LEAPS[id](current(),current().line));function show(state){isFrame(state)||setTimer(null);let at=canPlay()?position():
0,isByTile=state.by==="step"||state.by==="split",numbers=isByTile?{at:state.step??0,last:tileCount(state.k)}:{at,last:end()-1},kind=state.view==="cut"?"cut":isByTile?
"step":state.by,counter=say(at===end()?"at_end":`at_${kind}`,numbers);Object.assign(byId("position"),{max:end(),value:at}).setAttribute("aria-valuetext",counter),
byId("counter").textContent=counter,byId("by").value=state.by,byId("speed").value=state.speed;for(let id of leaps)byId(id).parentElement.hidden=state.by!=="line";
for(let id of["first","back","play","forward","last","position","by"])byId(id).disabled=!canPlay();for(let id of["first","back"])byId(id).setAttribute("aria-dis\
abled",at===0);for(let id of["forward","last",...leaps])byId(id).setAttribute("aria-disabled",!isFrame(state))}return{show,play,jump,move}};function atLine(figure2,line){let scene=sceneFor(figure2,figure2.k),{style}=scene,moment=momentAt(figure2,line),begun=tilesWritten(figure2,moment),running=moment.
stack.at(-1),fill=tile=>fillOf(tile,figure2),square=([top,left,size],...paint)=>scene.square(top,left,size,...paint);running&&square(boxOf(running.call),style.wash),
scene.emptyBoard(),scene.tiles(begun.filter(tile=>!tile.cells),fill);for(let tile of begun)for(let cell of tile.cells??[])square([...cell,1],fill(tile),outlineOn(
fill(tile)));if(running){let{call,quadrant,written}=running,bold=Math.max(scene.bold,scene.side/200);for(let caller of moment.stack)square(boxOf(caller.call),"n\
one",style.accent,caller===running?bold:bold/3);moment.kind==="test"&&square(boxOf(quadrantsOf(call)[quadrant??0]),"none",style.accent,bold).setAttribute("strok\
e-dasharray",`${2.5*bold} ${1.5*bold}`),moment.kind==="write"&&square([...written[written.length-1],1],"none",style.line,bold);let older=coverer(call);older&&scene.
ringCell(call.hole[0],call.hole[1],fill(older))}return finish(scene,figure2,begun)}var playerScene=figure2=>figure2.line===null?picture(figure2):atLine(figure2,
figure2.line);var VARIABLES=["tr","tc","dr","dc","size","t","s"],argumentsOf=({top,left,hole,size},first)=>[...[top,left,...hole].map(at=>at+first),size];function eventSentence({
kind,stack},state){let first=firstIndex(state)??0,counted=([row,col])=>({row:row+first,col:col+first});if(kind==="start")return say("line_start",counted([state.
row,state.col]));let{call,t,quadrant,written}=stack[stack.length-1],[top,left,holeRow,holeCol,size]=argumentsOf(call,first),s=size/2,fields={call:`ChessBoard(${argumentsOf(
call,first).join(",\xA0")})`,size,s,t,corner:say(`corner${quadrant??0}`)};if(kind==="test"){let[isBottom,isRight]=[Number(quadrant)>>1,Number(quadrant)&1],test=[
[holeRow,isBottom?">=":"<",top+s],[holeCol,isRight?">=":"<",left+s]].map(part=>part.join("\xA0")).join(state.code==="python"?" and ":" && ");return say(quadrant===
call.home?"line_true":"line_false",{...fields,test})}return kind==="write"?say("line_write",{...fields,...counted(written[written.length-1])}):say(kind==="retur\
n"&&size===1?"line_base":`line_${kind}`,fields)}function showVariables(table,{stack,counter},state){let{k}=state,room=[...Array(5).fill(2**k),tileCount(k),2**k].
map((most,at)=>1+Math.max(`${most}`.length,VARIABLES[at].length)),whole=room.reduce((sum,each)=>sum+each);table.style.setProperty("--characters",`${whole}`),table.
replaceChildren(),table.createCaption().textContent=`tile = ${counter}`,table.createTHead().insertRow().append(...VARIABLES.map((textContent,at)=>make("th",{textContent,
scope:"col",style:`width: ${100*room[at]/whole}%`})));let body=table.createTBody();for(let depth=0;depth<=k;depth++){let running=stack[depth],values=running?[...argumentsOf(
running.call,firstIndex(state)??0),running.t,running.t&&running.call.size/2]:[],line=body.insertRow();line.className=running?depth===stack.length-1?"acting":"":
"spare",line.append(...VARIABLES.map((_,at)=>make("td",{textContent:values[at]??"\xA0"})))}}var corner=index=>say(`corner${index}`);function holeOf(call,figure2){if(!coverer(call))return say("real_hole");let[row,col]=call.hole.map(at=>at+(firstIndex(figure2)??
0)),isSplit=figure2.view!=="board",isMarked=2**figure2.k<data.drawing.ringFromSide&&!(isSplit&&data.styles[figure2.style].numbered);return say(isMarked?isSplit?
"stand_in_dotted":"stand_in":"stand_in_at",{row,col})}function sentence(figure2,newest){let first=firstIndex(figure2)??0;if(!data.styles[figure2.style].tiled)return say(
"told_blank");if(!isFrame(figure2))return say("told_end");if(figure2.level){let{size,level}=newest[0];return say(level>1?"told_level":"told_first_level",{size,n:level,
count:newest.length})}if(!figure2.step)return say("told_start",{row:figure2.row+first,col:figure2.col+first});let call=callAt(figure2),fields={size:call.size,half:call.
size/2,n:call.number,corner:corner(call.home),hole:holeOf(call,figure2)},kind={board:"told",cut:"told_cut",split:"told_placed"}[figure2.view];return say(`${kind}\
_${call.size>2?"centre":"block"}`,fields)}function chain(figure2,call){let links=[];for(;call;call=call.caller){let{size,level,caller}=call;figure2.level&&caller?
links.unshift([`ChessBoard(\u2026, ${size})`,say("calls_of_level",{size,count:4**(level-1)})]):links.unshift([`ChessBoard(${argumentsOf(call,firstIndex(figure2)??
0).join(", ")})`,caller?corner(call.quadrant):say("whole_board")])}return links}function showCalls(figure2,call){let list=byId("calls");list.style.setProperty("\
--depth",figure2.k),list.replaceChildren();for(let[code,remark]of chain(figure2,call))list.appendChild(make("li")).append(make("code",{textContent:code}),make("\
span",{textContent:remark}));list.children.length||list.append(make("li",{textContent:say("no_calls")}))}function showCode(call,newest){let running=new Set(newest.
length?["place"]:call?["start"]:[]);for(let{home}of newest)for(let quadrant of[0,1,2,3])quadrant!==home&&running.add(`cover${quadrant}`);let made=(newest.length?
newest:[call]).filter(each=>each?.caller),callers=new Set(made.map(({quadrant,caller})=>callingRole(caller,quadrant)));markLines({running:[...running],callers:[
...callers]})}function tellLine(state){let moment=momentAt(state,state.line);byId("told").textContent=eventSentence(moment,state),showVariables(byId("variables"),
moment,state),markLines(linesOfEvent(moment))}var tell=figure2=>{let isLine=figure2.line!==null;if(byId("calls").hidden=isLine,byId("variables").hidden=!isLine,
isLine)return tellLine(figure2);let{newest}=shown(figure2);byId("told").textContent=sentence(figure2,newest);let call=newest[0]??(isFrame(figure2)?callAt(figure2):
null);showCalls(figure2,call),showCode(call,newest)};var{drawing:drawing4}=data,[LABELS,ACROSS,DOWN,MARGIN]=[1.25,1.2,1.45,.15],WIDTH=LABELS+4*ACROSS,[LINE2,TEXT,UNITS]=[.022,.34,100],SMALLEST_CELL=1/8;function smallBoard(paper2,[
top,left],call,figure2,isRunning){let{style}=paper2,fill=tile2=>fillOf(tile2,figure2),side=Math.min(call.size,1/SMALLEST_CELL),pen=paper2.within(top,left,side,1/
side,LINE2*side),placed=placedCount(figure2),count=tileCount(Math.log2(call.size)),own=tiles(figure2).slice(call.number-1,Math.min(placed,call.number-1+count));
isRunning&&pen.square(0,0,side,style.wash),side===call.size?(pen.emptyBoard(),pen.within(-call.top,-call.left,side).tiles(own,fill)):(pen.square(0,0,side,own.length===
count?style.checker[1]:"none",style.line),own.length&&pen.tiles([{row:side/2-1,col:side/2-1,home:call.home}],()=>fill(call)));let[row,col]=[call.hole[0]-call.top,
call.hole[1]-call.left].map(at=>Math.floor(at*side/call.size)),tile=coverer(call);tile?tile.number<=placed&&(pen.square(row,col,1,fill(tile),outlineOn(fill(tile))),
tile.number===figure2.step?pen.ringCell(row,col,fill(tile)):pen.dotCell(row,col,fill(tile))):pen.hole(row,col),isRunning&&paper2.square(top,left,1,"none",style.
accent,3*LINE2)}var tree=figure2=>{let style=inksOf(figure2),running=[];for(let call=figure2.step?callAt(figure2):null;call;call=call.caller)running.unshift(call);
let root=tiles(figure2)[0],opened=isFrame(figure2)?running:[root],[width,height]=[WIDTH,figure2.k*DOWN+1+2*MARGIN].map(length=>length*UNITS),size=Math.min(TEXT,
1.45/(2*`${root.size}`.length+1)),marks=svgElement("g",{transform:`scale(${UNITS})`}),labels=svgElement("g",{fill:style.quiet,"font-family":drawing4.font,"font-\
size":size*UNITS}),paper2=new Pen(marks,WIDTH,LINE2,style),corner2=(depth,place)=>[MARGIN+depth*DOWN,LABELS+ACROSS*(depth?place:1.5)];smallBoard(paper2,corner2(
0),root,figure2,running.length>0),opened.forEach((call,depth)=>{let[top,left]=corner2(depth,call.quadrant);quadrantsOf(call).forEach((quadrant,place)=>{let isRunning=quadrant===
running[depth+1],at=corner2(depth+1,place),line=`M${left+.5} ${top+1}L${at[1]+.5} ${at[0]}`;paper2.path(line,"none",isRunning?style.accent:style.quiet,(isRunning?
3:1)*LINE2),smallBoard(paper2,at,quadrant,figure2,isRunning)})});for(let depth=0;depth<=figure2.k;depth++){let[side,y]=[2**(figure2.k-depth),corner2(depth,0)[0]+
.5+drawing4.baseline*size];labels.append(svgElement("text",{x:MARGIN*UNITS,y:y*UNITS},`${side}\xD7${side}`))}let path=running.map(call=>say(call.caller?`corner${call.
quadrant}`:"whole_board")).join(" \u2192 ");return svgElement("svg",{viewBox:`0 0 ${width} ${height}`,role:"img","aria-label":say("tree_alt",{path:path||say("no\
_calls")})},svgElement("rect",{width,height,rx:6,fill:style.paper??"none"}),marks,labels)};var player2=byId("player"),{address,playing,...given}=JSON.parse(player2.dataset.start),keepsAddress=address&&(window.top===window||!player2.classList.contains(
"alone")),plain=stateOf2({code:choicesIn("program").find(code=>code===chosenProgram())??"python",...given}),example={...plain,...frame(plain.by,plain.step??plain.
level,plain.view==="cut")};function start(viewsOf=()=>[]){let state=address?readState(ownQuery(),example):example,store={current:()=>state,change};function change(fields){
state=changed(state,document.body.classList.contains("framed")&&"step"in fields?{notice:"",...fields}:fields),keepsAddress&&writeAddress(searchOf(state,example));
for(let show of views4)show(state)}function showBoard(figure2){board.show(playerScene(figure2)),player2.classList.toggle("dividing",figure2.by==="split"),player2.
classList.toggle("tracing",figure2.by==="line"),player2.querySelector(".tree").replaceChildren(figure2.by==="split"?tree(figure2):""),setText(byId("notice"),figure2.
notice)}let transport=player(store),screen=alone(store,transport),moveHole=(row,col)=>change({row,col}),board=new Board(byId("board"),{current:()=>[state.row,state.
col],onArrow:moveHole,onClick:(row,col)=>screen.takesClick()&&moveHole(row,col)}),views4=[screen.show,showBoard,programChoice(store),tell,showMatrix,transport.show];
byId("open-viewer")&&views4.push(()=>byId("open-viewer").search=searchOf(state,example)),views4.push(...viewsOf(store));for(let show of views4)show(state);playing&&
!matchMedia("(prefers-reduced-motion: reduce)").matches&&transport.play()}start();})();
