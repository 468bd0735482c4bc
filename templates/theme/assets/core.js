// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";(()=>{var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var core_exports={};__export(core_exports,{Board:()=>Board,PLAIN_LOOK:()=>PLAIN_LOOK,Pen:()=>Pen,Query:()=>Query,Scene:()=>Scene,Sheet:()=>Sheet,alt:()=>alt,apart:()=>apart,
areaInWords:()=>areaInWords,boxOf:()=>boxOf,byId:()=>byId,callAt:()=>callAt,canSet:()=>canSet,cellsOf:()=>cellsOf,chainOf:()=>chainOf,chainPicture:()=>chainPicture,
chooseProgram:()=>chooseProgram,chosenProgram:()=>chosenProgram,colourOf:()=>colourOf,contrast:()=>contrast,coverer:()=>coverer,covers:()=>covers,data:()=>data,
drawMarks:()=>drawMarks,figure:()=>figure,fillOf:()=>fillOf,finish:()=>finish,finishedTiles:()=>finishedTiles,firstIndex:()=>firstIndex,frameWayTo:()=>frameWayTo,
hasNumbers:()=>hasNumbers,here:()=>here,holeFields:()=>holeFields,homeOf:()=>homeOf,inkOn:()=>inkOn,inksOf:()=>inksOf,isChinese:()=>isChinese,isFrame:()=>isFrame,
isLocal:()=>isLocal,isOfAnySize:()=>isOfAnySize,isShown:()=>isShown,labelHole:()=>labelHole,layOutLabels:()=>layOutLabels,listen:()=>listen,make:()=>make,markInHand:()=>markInHand,
mixed:()=>mixed,notice:()=>notice,numberTiles:()=>numberTiles,outlineOn:()=>outlineOn,ownQuery:()=>ownQuery,page:()=>page,pageAddress:()=>pageAddress,partsOf:()=>partsOf,
path:()=>path,picture:()=>picture,placedCount:()=>placedCount,quadrantsOf:()=>quadrantsOf,readAddress:()=>readAddress,runsOf:()=>runsOf,say:()=>say,sceneFor:()=>sceneFor,
search:()=>search,showHoleFields:()=>showHoleFields,shown:()=>shown,site:()=>site,stored:()=>stored,svgElement:()=>svgElement,takesIndices:()=>takesIndices,textWidth:()=>textWidth,
tileCount:()=>tileCount,tiles:()=>tiles,title:()=>title,views:()=>views3,watchHoleFields:()=>watchHoleFields,whenProgramChosen:()=>whenProgramChosen,wholeBoard:()=>wholeBoard,
wholeNumber:()=>wholeNumber,writeAddress:()=>writeAddress});var page=document.querySelector("[data-root]")??document.body,{pathname}=location,isShown=()=>page.isConnected&&location.pathname===pathname,listen=(type,handle,capture=!1)=>addEventListener(
type,event=>isShown()&&handle(event),capture),stored=use=>{try{return use()}catch{return null}};var data=Tromino.data,{phrases}=data,byId=id=>document.getElementById(id),make=(name,properties)=>Object.assign(document.createElement(name),properties);for(let table of document.
querySelectorAll("[data-phrases]"))Object.assign(phrases,JSON.parse(table.dataset.phrases));var say=(key,fields={})=>phrases[key].replace(/\{(\w+)\}/g,(_,name)=>fields[name]),
search=fields=>`?${new URLSearchParams(Object.entries(fields).filter(([,value])=>value!==null))}`;var{paper,ink}=data.colours,bytesOf=colour=>[1,3,5].map(at=>parseInt(colour.slice(at,at+2),16)),luminances=new Map;function luminance(colour){let known=luminances.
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
top,left,rows,cols],start){let[first,last]=[[top,left],[top+rows-1,left+cols-1]].map(([row,col])=>`(${row+start}, ${col+start})`);return first===last?first:say(
"area",{first,last})}function marksInWords(figure2){let{highlight=[],label=[]}=figure2,marks=[...highlight.map(area=>["highlight",area]),...label.map(each=>["la\
bel",...each])],start=firstIndex(figure2)??0;return marks.slice(0,MARKS_TOLD).map(([kind,area,text])=>say(kind,{place:areaInWords(area,start),text})).join("")}var alt=figure2=>{
if(isOfAnySize(figure2))return say(figure2.view,{title:title(figure2)})+marksInWords(figure2);let state=say(stateOf(figure2),{...figure2,step:figure2.step??1,count:tileCount(
figure2.k)});return say("alt",{title:title(figure2),state,style:say(`style_${figure2.style}`)})+marksInWords(figure2)},path=({k,row,col,style,view="board",step,
level,line=null,animate},format)=>`${[`k${k}/r${row}-c${col}`,style!=="color"&&style,view!=="board"&&view,step!==null&&`step${step}`,level!==null&&`level${level}`,
line!==null&&`line${line}`,animate].filter(Boolean).join("-")}.${format}`;var{letters,inMainFont,widths,raised,lowered}=data.lettering,[RAISED,LOWERED,SMALL]=[.38,-.16,.7],CHINESE=/(?=[\p{L}\p{N}\p{P}\p{Sm}])[\u3001-\u3247\u3250-\u9fff\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6b\uff01-\uff60\u{20000}-\u{3fffd}]/u,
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
scale=1,left:start=0}=layout,{marks:under,parent}=sheet;sheet.drawIn(parent);let pen=sheet.within(0,start,0,scale),weight=Math.max(.1,across/130);for(let[top,left,
height,width]of highlight.map(place).filter(box=>box!==null)){let inset=Math.min(height,width)>=6*weight?weight:-weight;for(let[colour,thickness]of[[colours2.paper,
1.7*weight],[colours2.highlight,weight]])pen.rectangle(top+inset,left+inset,height-2*inset,width-2*inset,"none",colour,thickness)}for(let{text,size,x,y,width,height}of layOutLabels(
label,layout).plates)pen.rectangle(y-height/2,x-width/2,height,width,colours2.paper,colours2.ink,.05*size),sheet.write([[start+x*scale,y*scale,text,colours2.ink]],
size*scale),sheet.drawIn(parent),pen=sheet.within(0,start,0,scale);sheet.marks=under}var corners=(row,col)=>[[row,col],[row,col+1],[row+1,col],[row+1,col+1]],cellsOf=({row,col,home})=>corners(row,col).filter((_,corner)=>corner!==home),boxOf=({top,
left,size})=>[top,left,size],covers=(tile,row,col)=>cellsOf(tile).some(([r,c])=>r===row&&c===col);function cover(calls,top,left,size,hole,caller,quadrant){if(size===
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
let scene=sceneFor(figure2,figure2.k),{style}=scene,chain=chainOf(figure2),hues=style.coloured?style.levels:[style.grid],faded=colour=>colour==="none"?colour:mixed(
colour,style.paper??colours5.paper,FADE),fill=tile=>chain.includes(tile)?hues[(tile.level-1)%hues.length]:faded(fillOf(tile,figure2));if(style.tiled){finishedTiles(
scene,figure2,tiles(figure2));for(let path2 of scene.marks.children)for(let paint of["fill","stroke"])path2.setAttribute(paint,faded(path2.getAttribute(paint)))}else
scene.emptyBoard(style.quiet);for(let tile of chain)scene.tiles([tile],fill);for(let call of chain)scene.square(...boxOf(call),"none",style.accent,Math.max(scene.
bold,call.size/160));for(let tile of chain)contrast(fill(tile),style.accent)<ALIKE&&scene.outlines([tile],"none",outlineOn(fill(tile)));return finish(scene,figure2,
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
[MAX_SHOWN,MAX_PARTS]=[40,5],Query=class{constructor(search2){this.fields=new Map,this.typed=new Map,this.values=new Map,this.ignored=[],this.instead=null;for(let[
typed,value]of new URLSearchParams(search2.replace(/&(amp(;|%3B))+/gi,"&"))){let[name,text]=[typed.toLowerCase().replace("-","_"),value].map(part=>part.normalize(
"NFKC").replace(PUNCTUATION,"").trim());!name||TRACKING.test(name)||(this.has(name)?REPEATABLE.includes(name)?this.values.get(name).push(value):this.fields.get(
name)!==text&&this.note(`${typed}=${value}`,say("valid_once",{name})):(this.fields.set(name,text),this.typed.set(name,`${typed}=${value}`),this.values.set(name,
[value])))}this.unread=new Set(this.fields.keys())}has(name){return this.fields.has(name)}text(name){return this.unread.delete(name),this.fields.get(name)??null}exact(name){
return this.unread.delete(name),this.values.get(name)??[]}note(part,why){this.ignored.push(say("ignored_part",{text:part.slice(0,MAX_SHOWN),why}))}ignore(name,why){
this.unread.delete(name),this.note(this.typed.get(name)??`${name}=`,why)}read(name,parse,why,fallback){if(!this.has(name))return fallback;let value=parse(this.text(
name));return value===void 0&&this.ignore(name,why),value??fallback}whole(name,min,max,fallback){return this.read(name,text=>wholeNumber(text,min,max),say("vali\
d_range",{name,min,max}),fallback)}choice(name,names,fallback){let parse=text=>names.find(each=>each===text.toLowerCase());return this.read(name,parse,say("vali\
d_names",{name,names:names.join(", ")}),fallback)}board(minK,maxK,example){let faults=this.ignored.length,k=this.whole("k",minK,maxK,example.k),max=2**k-1,hole=Math.
max(example.row,example.col)<=max?[example.row,example.col]:[0,1],parse=text=>{let cell=text.replace(/^[([]/,"").split(",").map(part=>wholeNumber(part,0,max));return cell.
length===2&&!cell.includes(void 0)?cell:void 0};this.has("row")||this.has("col")?(this.has("hole")&&this.ignore("hole",say("valid_once",{name:"hole"})),hole=["r\
ow","col"].map((name,axis)=>(this.has(name)||this.ignore(name,say("valid_pair")),this.whole(name,0,max,hole[axis])))):hole=this.read("hole",parse,say("valid_hol\
e",{max}),hole);let board={k,row:hole[0],col:hole[1]};return this.ignored.length>faults&&(this.instead=board),board}complaint(){for(let name of this.unread)this.
ignore(name,say("valid_unknown"));let parts=this.ignored.slice(0,MAX_PARTS).join(say("ignored_and"))+(this.ignored[MAX_PARTS]?" \u2026":"");return parts&&say("i\
gnored",{parts})+(this.instead?say("shown_instead",{title:title(this.instead)}):"")}},wholeNumber=(text,min,max)=>{let digits=text.normalize("NFKC").trim(),value=/^\d+$/.
test(digits)?Number(digits):NaN;return value>=min&&value<=max?value:void 0},notice=(text="",id="notice")=>{for(let notice2 of document.querySelectorAll(".notice\
[role]"))notice2.textContent=notice2.id===id?text:""};function ownAddress(){let[,search2,hash]=/^([^#]*)(.*)$/s.exec((location.search+location.hash).replace(COLOUR_MARK,
"$1%23"));return{search:search2,hash}}var ownQuery=()=>new Query(ownAddress().search),readAddress=read=>{let query=ownQuery(),state=read(query),complaint=query.
complaint();return complaint&&notice(complaint),state},[BURST,INTERVAL]=[30,500],busyUntil=0,[waiting,timer]=[null,null];function write(){if(!(waiting===null||!isShown())){
busyUntil=Math.max(busyUntil,performance.now())+INTERVAL;try{history.replaceState(history.state,"",waiting+ownAddress().hash)}catch{}waiting=null}}listen("pageh\
ide",write);var writeAddress=search2=>{for(let link of document.querySelectorAll("a.switch"))link.search=search2;waiting=search2,clearTimeout(timer);let wait=busyUntil-
performance.now()-BURST*INTERVAL;wait>0?timer=setTimeout(write,wait):write()};var ARROWS={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]},Board=class{constructor(element2,{current,onArrow,onClick}){this.element=element2,
element2.tabIndex=0,element2.setAttribute("role","application"),element2.setAttribute("aria-label",element2.dataset.label),element2.addEventListener("click",event=>{
let cell=this.cellAt(event);cell&&onClick(...cell)}),element2.addEventListener("keydown",event=>{let arrow=ARROWS[event.key];if(!arrow||event.altKey||event.ctrlKey||
event.metaKey)return;event.preventDefault();let cell=current().map((at,axis)=>at+arrow[axis]);this.has(cell)&&onArrow(...cell,event)})}show(scene){this.scene=scene,
scene.svg.style.pointerEvents="none",this.element.replaceChildren(scene.svg)}has(cell){return cell.every(at=>at>=0&&at<this.scene.side)}cellAt({clientX,clientY}){
let{x,y}=new DOMPoint(clientX,clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse()),cell=[Math.floor(y),Math.floor(x)];return this.has(cell)?cell:
null}};var here=new URL(page.dataset.root,location.href).href,site=data.baseUrl??here.replace(/[()'&]/g,mark=>`%${mark.charCodeAt(0).toString(16)}`),isLocal=/^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.
test(site),pageAddress=(name="")=>site+new URL(name,location.href).href.slice(here.length).split(/[?#]/)[0];for(let button of document.querySelectorAll("[data-c\
opies]")){let label=button.textContent,text=byId(button.dataset.copies);button.onclick=async()=>{let copied=!0;try{await navigator.clipboard.writeText(text.textContent)}catch{
getSelection().selectAllChildren(text),copied=document.execCommand("copy")}button.textContent=say(copied?"copied":"copy_by_hand"),setTimeout(()=>button.textContent=
label,2e3)}}var NAMES=["row","col"],field=id=>byId(id);function rangeOf(state){let min=firstIndex(state)??0;return{min,max:min+2**state.k-1}}function watchHoleFields(current,change,prefix=""){
for(let name of NAMES){let take=({type})=>{let{typing,...now}=current(),{min,max}=rangeOf(now),{value:text,validity}=field(prefix+name),values=NAMES.map(each=>wholeNumber(
field(prefix+each).value,min,max)),[row,col]=values,isTyping=type==="input",before=typing?.name===name&&typing.text&&text.startsWith(typing.text)?typing.before:
{row:now.row,col:now.col},hole=row===void 0||col===void 0?before:{row:row-min,col:col-min},isEmptied=isTyping&&!text&&!validity.badInput,bad=NAMES.filter((each,axis)=>values[axis]===
void 0&&!(each===name&&isEmptied));change({...hole,typing:isTyping||bad.length?{bad,name:isTyping?name:null,text,before}:null})};field(prefix+name).oninput=field(
prefix+name).onchange=take,field(prefix+name).setAttribute("aria-describedby",`${prefix}field-notice`)}}function showHoleFields(state,remark="",prefix=""){let{min,
max}=rangeOf(state),bad=state.typing?.bad??[];for(let name of NAMES){let input=field(prefix+name);Object.assign(input,{min,max}).setAttribute("aria-invalid",`${bad.
includes(name)}`),!state.typing&&input.value!==`${state[name]+min}`&&(input.value=`${state[name]+min}`)}let message=[remark,bad.length&&say("bad_fields",{min,max,
row:state.row+min,col:state.col+min})].filter(Boolean).join(" "),notice2=byId(`${prefix}field-notice`);notice2.textContent!==message&&(notice2.textContent=message)}
function holeFields(current,change,prefix=""){let typing=null,shown2="",nameOf=({k,row,col})=>`${[k,row,col]}`;return watchHoleFields(()=>({...current(),typing}),
({typing:typed,...hole})=>{let board={...current(),...hole};[typing,shown2]=[typed&&{...typed,bad:[]},nameOf(board)],shown2!==nameOf(current())&&change(hole),typing=
typed,showHoleFields({...board,typing},"",prefix)},prefix),board=>{let lostItsMessage=typing?.bad.length&&!byId(`${prefix}field-notice`)?.textContent;(nameOf(board)!==
shown2||lostItsMessage)&&(typing=null),shown2=nameOf(board),showHoleFields({...board,typing},"",prefix)}}var KEY="tromino-program",PREFIX="tab-",listeners=[],chosenProgram=()=>stored(()=>localStorage.getItem(KEY))?.replace(PREFIX,"");function chooseProgram(program){
stored(()=>localStorage.setItem(KEY,PREFIX+program));for(let listener of listeners)listener(program)}function whenProgramChosen(listener){listeners.push(listener)}Object.assign(Tromino,core_exports);})();
