// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";(()=>{var shared=name=>Tromino[name],Board=shared("Board"),PLAIN_LOOK=shared("PLAIN_LOOK"),Pen=shared("Pen"),Query=shared("Query");var Sheet=shared("Sheet"),alt=shared("alt"),apart=shared("apart"),areaInWords=shared("areaInWords"),boxOf=shared("boxOf"),byId=shared("byId"),callAt=shared("cal\
lAt"),canSet=shared("canSet"),cellsOf=shared("cellsOf");var chooseProgram=shared("chooseProgram"),chosenProgram=shared("chosenProgram"),colourOf=shared("colourOf"),contrast=shared("contrast"),coverer=shared("coverer");var data=shared("data"),drawMarks=shared("drawMarks"),figure=shared("figure"),fillOf=shared("fillOf"),finish=shared("finish");var firstIndex=shared("firstIndex");var hasNumbers=shared("hasNumbers"),here=shared("here");var homeOf=shared("homeOf"),inkOn=shared("inkOn"),inksOf=shared("inksOf"),isChinese=shared("isChinese"),isFrame=shared("isFrame"),isLocal=shared("isLocal"),isOfAnySize=shared(
"isOfAnySize"),isShown=shared("isShown");var layOutLabels=shared("layOutLabels"),listen=shared("listen"),make=shared("make"),markInHand=shared("markInHand"),mixed=shared("mixed");var numberTiles=shared("numberTiles"),outlineOn=shared("outlineOn"),ownQuery=shared("ownQuery"),page=shared("page"),pageAddress=shared("pageAddress");var path=shared("path"),picture=shared("picture"),placedCount=shared("placedCount"),quadrantsOf=shared("quadrantsOf");var runsOf=shared("runsOf"),say=shared("say"),sceneFor=shared("sceneFor"),search=shared("search"),showHoleFields=shared("showHoleFields"),shown=shared("shown"),
site=shared("site");var svgElement=shared("svgElement"),takesIndices=shared("takesIndices");var tileCount=shared("tileCount"),tiles=shared("tiles"),title=shared("title");var watchHoleFields=shared("watchHoleFields"),whenProgramChosen=shared("whenProgramChosen");var writeAddress=shared("writeAddress");var handed=()=>data.anySize,hasAnySize=()=>!!handed(),loading=null;function loadAnySize(){return loading??=new Promise((onload,fail)=>{let onerror=()=>fail(loading=
null);document.head.append(make("script",{src:here+byId("share")?.dataset.anySize,onload,onerror}))}),loading}function drawingOf(figure2){let{coloured,crossed_hole:crossed}=inksOf(
figure2);return handed().drawings[figure2.view==="cost"?"cost":`general ${homeOf(figure2)} ${Number(coloured)} ${Number(crossed)}`]}function colourFor(role,style){
if(!role||role.startsWith("#"))return role;let[name,derived]=role.split(":").reverse(),colour={checker0:style.checker[0],checker1:style.checker[1],level0:style.
levels[0]}[name]??style[name];return derived?colour?derived==="ink"?inkOn(colour):outlineOn(colour):style.line:colour}function anySizeLayout(figure2){let[half,drawnHalf]=[
2**(figure2.k-1),handed().side/2],place=area=>{let[top,left,rows,cols]=area;return figure2.view==="cost"?null:area.every(number=>number%half===0)&&rows*cols>1?area.
map(number=>number/half*drawnHalf):`${area}`==`${[figure2.row,figure2.col,1,1]}`?[...handed().holes[homeOf(figure2)],1,1]:Math.min(top,left)>=half-1&&Math.max(top+
rows,left+cols)<=half+1?[drawnHalf+top-half,drawnHalf+left-half,rows,cols]:null};return{across:handed().side,place}}function anySizeFigure(figure2){let style=inksOf(
figure2),{view,elements}=drawingOf(figure2),sheet=new Sheet(view,title(figure2),alt(figure2),style),layout=anySizeLayout(figure2),labelled=figure2.label.map(([area])=>layout.
place(area)).filter(box=>box!==null);for(let[kind,fillRole,strokeRole,weight,...rest]of elements.map(at=>handed().elements[at])){let[fill,stroke]=[fillRole,strokeRole].
map(role=>colourFor(role,style)??"none"),[x,y,last]=rest;kind==="path"&&sheet.path(rest[0],fill,stroke,weight),kind==="disc"&&sheet.ring(y-.5,x-.5,last,weight,stroke,
fill);let isReplaced=labelled.some(([top,left,height,width])=>top<y&&y<top+height&&left<x&&x<left+width);kind==="label"&&!isReplaced&&sheet.write([[x,y,last,fill]],
weight)}return drawMarks(sheet,figure2,layout),sheet}var{limits}=data,AREA=/^\(?(\d+),(\d+)\)?(?::\(?(\d+),(\d+)\)?)?$/;function areaOf(text,k,first=0){let numbers=AREA.exec(text.normalize("NFKC").replace(/\s/g,""))?.
slice(1).filter(Boolean).map(digits=>Number(digits)-first);return numbers?.every(at=>at>=0&&at<2**k)?areaBetween(numbers.slice(0,2),numbers.slice(-2)):void 0}var areaBetween=(one,other)=>[
...one.map((at,axis)=>Math.min(at,other[axis])),...one.map((at,axis)=>Math.abs(at-other[axis])+1)];function areaText([top,left,rows,cols],first=0){let corner2=`${top+
first},${left+first}`;return rows*cols===1?corner2:`${corner2}:${top+first+rows-1},${left+first+cols-1}`}var oneLine=typed=>typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu,
" ").trim();function labelFault(text,isForHole=!1){let characters=[...text],character=characters.find(each=>!canSet(each));if(character)return say("valid_charac\
ter",{character,code:character.codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0")});let max=isForHole?limits.holeLabel:limits.label;return text&&characters.
length<=max&&!(isForHole&&text.includes(" "))?"":say(isForHole?"valid_hole_label":"valid_text",{max})}function coloursOf(text){let colours2=text.split(",").map(
colourOf).filter(colour=>colour!==void 0);return colours2.length===text.split(",").length&&colours2.length>=3&&colours2.length<=limits.colors?colours2:void 0}var backgroundOf=text=>[
"none","transparent"].includes(text.toLowerCase())?"none":colourOf(text);function marksThatFit({highlight,label},k){let place=area=>Math.max(area[0]+area[2],area[1]+
area[3])<=2**k?area:null,{refused}=layOutLabels(label,{across:2**k,place});return{highlight:highlight.filter(place),label:label.filter(each=>!refused.has(each))}}
function readMarks(query,k){let badArea=say("valid_area",{min:0,max:2**k-1}),textsOf=name=>{let texts=query.exact(name);return texts.length>limits.areas&&query.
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
map(name=>[name,`${look[name]}`]),...look.highlight.map(area=>["highlight",areaText(area)]),...look.label.map(([area,text])=>["label",`${areaText(area)}=${text}`])]}var element=id=>byId(id),control=id=>byId(id),choicesIn=id=>[...byId(id)?.querySelectorAll("option, input")??[]].map(each=>each.getAttribute("value")??"");function setText(notice,text){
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
by,step)}var{styles,sizes}=data,KS=Object.keys(sizes).map(Number),DIVIDED=["cut","split"],MAX_K_FOR_MOVING_STEPS=4,sequenceOf=({k,by})=>k>MAX_K_FOR_MOVING_STEPS||by==="l\
evel"?"levels":"steps";function readPicture(query,k){let kinds=choicesIn("kinds"),views2=new Set(["board",...DIVIDED,...kinds.filter(kind=>kind!=="shown"&&kind!==
"animation")]),view=query.choice("view",[...views2],"board"),sequences=k>MAX_K_FOR_MOVING_STEPS?["levels"]:["steps","levels"],animate=kinds.length&&view==="boar\
d"?query.choice("animate",sequences,null):null;kinds.length&&view!=="board"&&query.has("animate")&&query.ignore("animate",say("valid_animate"));let by=DIVIDED.includes(
view)?"split":animate==="levels"?"level":null;return{kind:animate?"animation":kinds.includes(view)?view:"shown",view,by}}function readFrame(query,board){let{k,style}=board,
{kind,view,by:implied}=readPicture(query,k),named=query.choice("by",choicesIn("by"),null),by=named??implied,cut=query.choice("cut",["0","1"],view==="cut"&&!named?
"1":"0")==="1",lasts={step:tileCount(k),level:k,line:eventCount(2**k)},found=null;for(let[name,last]of Object.entries(lasts)){let number=query.whole(name,0,last,
null);number!==null&&(found||!styles[style].tiled?query.ignore(name,say("valid_frame")):found=frame(name==="step"&&by==="split"?by:name,number,cut))}return styles[style].
tiled?found&&by==="line"?{kind,...converted({...board,...found},by)}:{kind,...found??frame(by??"step",DIVIDED.includes(view)&&!named?1:null,cut)}:{kind,...frame(
"step",null)}}function readState(query,example2){let board=query.board(KS[0],KS[KS.length-1],example2),readable=Object.keys(styles).filter(name=>board.k<=styles[name].
max_k),state={...example2,...board,style:query.choice("style",readable,"color")};Object.assign(state,readFrame(query,state),readLook(query,board.k),{speed:query.
choice("speed",choicesIn("speed"),example2.speed),code:query.choice("code",choicesIn("program"),example2.code),show:query.choice("show",["code","board"],null)});
let isBare=query.unread.size===query.fields.size;return query.instead&&(query.instead={...board,indices:state.indices}),{...isBare?example2:state,notice:query.complaint()}}
function searchOf(state,example2){let{k,row,col,step,level,line,kind,show}=state,unusual=name=>state[name]===example2[name]?null:state[name],animate=kind==="ani\
mation"?sequenceOf(state):null,impliesBy=DIVIDED.includes(kind)||animate==="levels",fields={k,row,col,style:unusual("style"),step,level,by:impliesBy?state.by:level===
null?unusual("by"):null,line,cut:state.view==="cut"?1:null,speed:unusual("speed"),code:state.code==="python"&&(chosenProgram()??"python")==="python"?null:state.
code,show,view:kind==="shown"||animate?null:kind,animate},given2=Object.entries(fields).filter(([,value])=>value!==null).map(([name,value])=>[name,`${value}`]),
look=lookOptions(state).map(([name,text])=>[name,name.endsWith("label")?text:text.replaceAll("#","")]);return`?${new URLSearchParams([...given2,...look])}`.replace(
/%2C|%3A|%3D/g,decodeURIComponent)}function atLine(figure2,line){let scene=sceneFor(figure2,figure2.k),{style}=scene,moment=momentAt(figure2,line),begun=tilesWritten(figure2,moment),running=moment.
stack.at(-1),fill=tile=>fillOf(tile,figure2),square=([top,left,size],...paint)=>scene.square(top,left,size,...paint);running&&square(boxOf(running.call),style.wash),
scene.emptyBoard(),scene.tiles(begun.filter(tile=>!tile.cells),fill);for(let tile of begun)for(let cell of tile.cells??[])square([...cell,1],fill(tile),outlineOn(
fill(tile)));if(running){let{call,quadrant,written}=running,bold=Math.max(scene.bold,scene.side/200);for(let caller of moment.stack)square(boxOf(caller.call),"n\
one",style.accent,caller===running?bold:bold/3);moment.kind==="test"&&square(boxOf(quadrantsOf(call)[quadrant??0]),"none",style.accent,bold).setAttribute("strok\
e-dasharray",`${2.5*bold} ${1.5*bold}`),moment.kind==="write"&&square([...written[written.length-1],1],"none",style.line,bold);let older=coverer(call);older&&scene.
ringCell(call.hole[0],call.hole[1],fill(older))}return finish(scene,figure2,begun)}var playerScene=figure2=>figure2.line===null?picture(figure2):atLine(figure2,
figure2.line);function during(start2,stop){let time=frames=>`${frames*data.drawing.seconds}s`;if(!stop)return svgElement("g",{},svgElement("set",{attributeName:"display",to:"\
none",dur:time(start2)}));let timing={attributeName:"display",to:"inline",begin:time(start2),dur:time(stop-start2)};return svgElement("g",{display:"none"},svgElement(
"set",timing))}function tileByTile(figure2){let scene=sceneFor(figure2,figure2.k),all=tiles(figure2),forEachTile=(lasts,draw)=>{for(let tile of all)scene.drawIn(
scene.svg.appendChild(during(tile.number,lasts?void 0:tile.number+1))),draw(tile);scene.drawIn(scene.svg)};return forEachTile(!1,tile=>{let[top,left,size]=boxOf(
tile);scene.square(top,left,size,scene.style.wash)}),scene.emptyBoard(),forEachTile(!0,tile=>scene.tiles([tile],()=>fillOf(tile,figure2))),forEachTile(!1,tile=>markInHand(
scene,figure2,tile)),scene.style.numbered&&forEachTile(!0,tile=>numberTiles(scene,figure2,[tile])),finish(scene,figure2,[])}function levelByLevel(figure2){let scene=sceneFor(
figure2,figure2.k);for(let at=0;at<=figure2.k+1;at++){let level=at>figure2.k?null:at,{svg}=picture({...figure2,animate:null,level});scene.svg.appendChild(during(
at,level===null?void 0:at+1)).append(...svg.querySelectorAll(":scope > g"))}return scene}var animation=figure2=>figure2.animate==="steps"?tileByTile(figure2):levelByLevel(
figure2);var MAX_DEPTH=2,SIDES=[8,4,2],TOPS=[0,11,18],SPREADS=[[],[5.5],[10.4,2.45]],SMALLEST_CELL=.25,[WEIGHT,TEXT]=[.07,.95];function treeLayout(figure2){let{k}=figure2,
depth=Math.min(k,MAX_DEPTH),reach=Math.max(SIDES[0]/2+1.5,1.5*SPREADS[depth].reduce((sum,each)=>sum+each,0)+SIDES[depth]/2),margin=.5+.62*TEXT*(2*`${2**k}`.length+
2.5),top=firstIndex(figure2)===null?.5:1.6,bottom=TOPS[depth]+SIDES[depth]+[.5,1.8,3.6][Math.max(0,Math.min(k-MAX_DEPTH,2))],view=[-reach-margin-.3,-top,2*reach+
margin+.8,top+bottom,24],scale=SIDES[0]/2**k;return{depth,view,sizesAt:-reach-margin/2,scale,left:-SIDES[0]/2,across:.4*view[2]/scale}}function treeFigure(figure2){
let{k,step}=figure2,style=inksOf(figure2),layout=treeLayout(figure2),sheet=new Sheet(layout.view,title(figure2),alt(figure2),style),running=[];for(let call=step?
callAt(figure2):null;call;call=call.caller)running.unshift(call);let hasBegun=call=>step===null||call.number<=step;function writeNumber({call,depth,x}){let[text,
side,digits]=[`${call.number}`,SIDES[depth],`${tileCount(k)}`.length],size=Math.min(TEXT,(depth<MAX_DEPTH?3.6:3.2)/digits),[across,down]=depth<MAX_DEPTH?[side/2+
.4+.32*size*text.length,side/2]:[0,side+.9];sheet.write([[x+across,TOPS[depth]+down,text,running.includes(call)?style.accent:style.quiet]],size)}function drawBoard(node){
let{call,depth,x}=node,side=SIDES[depth],[top,left,cell]=[TOPS[depth],x-side/2,Math.max(side/call.size,SMALLEST_CELL)],weight=WEIGHT/Math.max(1,cell);cell===side/
call.size&&sheet.within(top,left,call.size,cell).grid(style.grid,weight/2),sheet.square(top,left,side,"none",hasBegun(call)?style.line:style.grid,WEIGHT),hasBegun(
call)&&call.size>1&&(sheet.within(top+side/2,x,2,cell,weight).tiles([{row:-1,col:-1,home:call.home}],()=>fillOf(call,figure2)),writeNumber(node));let older=coverer(
call);if(hasBegun(call)||!older){let[down,across]=[call.hole[0]-call.top,call.hole[1]-call.left].map(at=>Math.min(at/call.size*side,side-cell)),pen=sheet.within(
top+down,left+across,1,cell,.05);older?(pen.square(0,0,1,fillOf(older,figure2),outlineOn(fillOf(older,figure2))),pen.ringCell(0,0,fillOf(older,figure2))):pen.hole(
0,0)}running.includes(call)&&sheet.square(top,left,side,"none",style.accent,3*WEIGHT)}function drawBranch(node){let{call,depth,x}=node,foot=TOPS[depth]+SIDES[depth],
children=(depth<layout.depth?quadrantsOf(call):[]).map((inner,at)=>({call:inner,depth:depth+1,x:x+(at-1.5)*SPREADS[layout.depth][depth]}));for(let child of children){
let isRunning=running.includes(child.call),colour=isRunning?style.accent:hasBegun(child.call)?style.quiet:style.grid;sheet.path(`M${x} ${foot}L${child.x} ${TOPS[child.
depth]}`,"none",colour,(isRunning?3:1)*WEIGHT)}if(drawBoard(node),!children.length&&call.size>2){let colour=running.slice(0,-1).includes(call)?style.accent:style.
quiet;for(let down of[2,2.5,3])sheet.ring(foot+down-.5,x-.5,.12,0,"none",colour)}children.forEach(drawBranch)}drawBranch({call:tiles(figure2)[0],depth:0,x:0});for(let depth=0;depth<=
layout.depth;depth++){let side=2**(k-depth);sheet.write([[layout.sizesAt,TOPS[depth]+SIDES[depth]/2,`${side}\xD7${side}`,style.quiet]],TEXT)}drawMarks(sheet,figure2,
layout);let first=firstIndex(figure2);for(let at=0;first!==null&&at<2**k;at++){let middle=(at+.5)*layout.scale;sheet.write([[layout.left+middle,-.7,first+at,style.
quiet],[layout.left-.7,middle,first+at,style.quiet]],.7)}return sheet}var{styles:styles2,views}=data;function subjectOf(state){let{kind,view,level,line}=state,step=level===null?stepOf(state):null,divided=step!==null&&step>1?step:null;
return kind==="shown"?{style:state.style,view,level,line,step:view==="board"?state.step:divided}:kind==="animation"?{animate:sequenceOf(state)}:{view:kind,step:views[kind].
has_steps?views[kind].of_one_call?divided:step:null}}function layoutOf(figure2){return isOfAnySize(figure2)?anySizeLayout(figure2):figure2.view==="tree"?treeLayout(
figure2):figure2.view==="quadrants"?apart(figure2):{across:2**figure2.k}}function chosenFigure(state){let{k,row,col,kind,colors,indices,hole_label,highlight,label}=state,
look=Object.fromEntries(Object.entries(state).filter(([name])=>name in PLAIN_LOOK)),style=styles2[state.style].tiled||kind==="chain"?state.style:"color",figure2=figure(
{k,row,col,style,...look,...subjectOf(state)});styles2[figure2.style].coloured||(figure2.colors=PLAIN_LOOK.colors),hasNumbers(figure2)||(figure2.hole_label=PLAIN_LOOK.
hole_label),(!takesIndices(figure2)||indices===(hasNumbers(figure2)?0:"none"))&&(figure2.indices=null);let layout=layoutOf(figure2),{refused}=layOutLabels(label,
layout);figure2.highlight=highlight.filter(area=>layout.place?.(area)!==null),figure2.label=label.filter(each=>!refused.has(each));let lost={colors:figure2.colors!==
colors&&colors.length>0,indices:typeof indices=="number"&&!takesIndices(figure2),hole_label:figure2.hole_label!==hole_label,marks:figure2.highlight.length+figure2.
label.length<highlight.length+label.length};return{figure:figure2,leftOut:Object.entries(lost).filter(([,isLost])=>isLost).map(([name])=>name)}}function drawn(figure2){
return figure2.animate?animation(figure2):isOfAnySize(figure2)?anySizeFigure(figure2):figure2.view==="tree"?treeFigure(figure2):playerScene(figure2)}var{tikz,drawing}=data,POINTS_A_PIXEL=.75,CORNERS_A_TILE=6;function fitsTex(figure2){if(!isFrame(figure2)||figure2.view==="tree"||figure2.view==="quadrants")return!0;
let{tiles:tiles2,newest}=shown(figure2),gridCorners=4*2**figure2.k;return CORNERS_A_TILE*(tiles2.length+newest.length)+2*gridCorners<=tikz.maxCorners}var point=(x,y,place={
x:0,y:0,scale:1})=>`(${[place.x+x*place.scale,place.y+y*place.scale].map(at=>Number(at.toFixed(3)))})`;function linesOf(d,place){let lines=[],[x,y]=[0,0],start2=[
0,0];for(let[,command,numbers]of d.matchAll(/([mlhvz])([^mlhvz]*)/gi)){let[first,second]=numbers.trim().split(" ").map(Number),name=command.toLowerCase(),[fromX,
fromY]=name===command?[x,y]:[0,0];name==="h"?x=fromX+first:name==="v"?y=fromY+first:[x,y]=name==="z"?start2:[fromX+first,fromY+second],name==="m"&&(start2=[x,y],
lines.push([])),lines[lines.length-1].push(name==="z"?"cycle":point(x,y,place))}return lines.filter(line=>line.length>1).map(line=>line.join("--"))}var nameOf=colour=>`\
tromino${colour.slice(1)}`;function*shapeCommands(shape,place,unit){let attribute=name=>shape.getAttribute(name)??"",length=cells=>`${(Number(cells)*place.scale*
unit).toFixed(3)}bp`,[fill,stroke,dashes,isEvenOdd]=["fill","stroke","stroke-dasharray","fill-rule"].map(attribute),[dash,gap=dash]=dashes.split(" "),paint=[fill!==
"none"&&`fill=${nameOf(fill)}`,stroke!=="none"&&`draw=${nameOf(stroke)},line width=${length(attribute("stroke-width"))}`,dashes&&`dash pattern=on ${length(dash)}\
 off ${length(gap)}`,isEvenOdd&&"even odd rule"].filter(Boolean);if(!paint.length)return;if(shape.tagName==="circle"){yield`\\path[${paint}] ${point(Number(attribute(
"cx")),Number(attribute("cy")),place)} circle[radius=${length(attribute("r"))}];`;return}let lines=linesOf(attribute("d"),place),batch=isEvenOdd?lines.length:tikz.
linesAPath;for(let start2=0;start2<lines.length;start2+=batch)yield`\\path[${paint}]
${lines.slice(start2,start2+batch).join(`
`)};`}function labelCommand([x,y,text,fill],size,unit){let runs=runsOf(`${text}`).map(({text:run,up})=>{let literal=[...run].map(character=>tikz.escapes[character]??
data.dialects.latex.escapes[character]??character).join("");return up?`\\text${up>0?"super":"sub"}script{${literal}}`:literal});return`\\node[${`anchor=base,inn\
er sep=0,text=${nameOf(fill)},scale=${(size*unit/10).toFixed(3)}`}] at ${point(x,y+drawing.baseline*size)} {\\fontsize{10}{10}\\sffamily ${runs.join("")}};`}function*groupCommands(group,place,unit){
for(let child of group.children){if(child.tagName!=="g"){yield*shapeCommands(child,place,unit);continue}let[x,y,scale]=(child.getAttribute("transform")??"").match(
/-?\d[^ )]*/g)?.map(Number)??[];yield*groupCommands(child,{x:place.x+x*place.scale,y:place.y+y*place.scale,scale:place.scale*scale},unit)}}var needsCtex=sheet=>[
...sheet.written.values()].some(({texts})=>isChinese(`${texts}`));function tikzOf(sheet){let[left,top,width,height]=sheet.view,pixels=["width","height"].map(name=>Number(
sheet.svg.getAttribute(name))),unit=pixels[0]*Math.min(1,tikz.naturalLimit/Math.max(...pixels))*POINTS_A_PIXEL/width,box=`${point(left,top)} rectangle ${point(left+
width,top+height)}`,groups=[...sheet.svg.querySelectorAll(":scope > g")],body=[sheet.style.paper?`\\fill[${nameOf(sheet.style.paper)}] ${box};`:`\\path ${box};`,
`\\begin{scope}\\clip ${box};`,...groups.flatMap(group=>{let{texts,size}=sheet.written.get(group)??{};return texts?.map(label=>labelCommand(label,size,unit))??[
...groupCommands(group,{x:0,y:0,scale:1},unit)]})].join(`
`),colours2=[...new Set(body.match(/(?<=[=[]tromino)[0-9a-f]{6}/g))].sort();return[`% ${sheet.svg.querySelector("desc").textContent}`,...needsCtex(sheet)?[`% ${tikz.
needsCtex}`]:[],`\\begin{tikzpicture}[x=${unit.toFixed(4)}bp,y=-${unit.toFixed(4)}bp]`,...colours2.map(digits=>`\\definecolor{tromino${digits}}{HTML}{${digits.toUpperCase()}\
}`),body,`\\end{scope}
\\end{tikzpicture}%
`].join(`
`)}var{published}=data,PNG_WIDTH=1600,onDisk=location.protocol==="file:";function ownLanguage({view}){let language=(page.lang||document.documentElement.lang).split(
"-")[0];return view==="cost"&&language!=="en"?language:null}var isPublished=(figure2,format)=>{if((figure2.line??null)!==null||ownLanguage(figure2)||lookOptions(
figure(figure2)).length)return!1;let isPaged=figure2.animate&&format==="pdf",frames=isPaged?"all_steps":figure2.step!==null?"steps":figure2.level!==null?"levels":
null,gives=rule=>figure2.k<=rule.max_k&&rule.frames===frames&&rule.view===figure2.view&&rule.animate===(isPaged?null:figure2.animate??null)&&rule.styles.includes(
figure2.style)&&rule.formats.includes(format);return published.ks.includes(figure2.k)&&published.rules.some(gives)||published.extras.includes(path(figure2,format))},
fileName=(figure2,format)=>{let look=lookOptions(figure2).join(),digest=[...look].reduce((sum,character)=>(sum*31+character.codePointAt(0))%1679609,0).toString(
36),[stem]=path(figure2,format).replace("/","-").split(".");return`${[stem,look&&`look-${digest}`,ownLanguage(figure2)].filter(Boolean).join("-")}.${format}`},fileAddress=(figure2,format,site2=here)=>`${site2}\
figures/${path(figure2,format)}`,wayTo=(figure2,format)=>{let isThere=isPublished(figure2,format);return isThere&&!onDisk?"get":format==="svg"||!figure2.animate&&
(format==="png"||format==="tex"&&fitsTex(figure2))?"make":isThere?"open":null},svgOf=figure2=>new XMLSerializer().serializeToString(drawn(figure2).svg),texOf=figure2=>wayTo(
figure2,"tex")?tikzOf(drawn(figure2)):null,imageAddress=figure2=>`data:image/svg+xml,${encodeURIComponent(svgOf(figure2))}`;async function pngOf(figure2){let image=make(
"img",{src:imageAddress(figure2)});await image.decode();let[width,height]=[PNG_WIDTH,Math.round(PNG_WIDTH*image.height/image.width)],canvas=make("canvas",{width,
height});return canvas.getContext("2d").drawImage(image,0,0,width,height),new Promise(resolve=>canvas.toBlob(resolve))}var MAKERS={svg:figure2=>new Blob([svgOf(
figure2)],{type:"image/svg+xml"}),tex:figure2=>new Blob([texOf(figure2)],{type:"application/x-tex"}),png:pngOf};async function save(figure2,format){let href=URL.
createObjectURL(await MAKERS[format](figure2));make("a",{href,download:fileName(figure2,format)}).click(),setTimeout(()=>URL.revokeObjectURL(href),6e4)}var offer=(id,figure2,format)=>{
let way=figure2&&wayTo(figure2,format);for(let each of["get","make","open"]){let control2=byId(`${each}-${id}`);control2.hidden=each!==way,control2.hidden?control2.
removeAttribute("href"):way==="make"?control2.onclick=()=>save(figure2,format):control2.href=fileAddress(figure2,format)}return way==="get"&&(byId(`get-${id}`).
download=fileName(figure2,format)),way};var TILE_COLOURS=["tile-colour-0","tile-colour-1","tile-colour-2"],CHOICES=Object.keys(data.choiceOptions),radiosIn=id=>[...element(id).querySelectorAll("input")];
function lookFields({current,change}){let fold=element("look");fold.ontoggle=()=>change({isMaking:fold.open});let tileColours=()=>{let{checker,levels}=inksOf({...current(),
style:data.styles[current().style].coloured?current().style:"color"});return[...checker,...levels]};for(let radio of radiosIn("palettes"))radio.onchange=()=>change(
{colors:radio.value?radio.value.split(","):[]});for(let radio of radiosIn("backgrounds"))radio.onchange=()=>change({background:radio.value});TILE_COLOURS.forEach(
(id,at)=>{control(id).oninput=()=>change({colors:tileColours().map((colour,place)=>place===at?control(id).value:colour)})}),control("paper-colour").oninput=()=>change(
{background:control("paper-colour").value});for(let name of data.colourOptions)control(name).oninput=()=>change({[name]:control(name).value});for(let name of CHOICES)
control(name).onchange=()=>change({[name]:control(name).value?choiceOf(control(name).value):PLAIN_LOOK[name]});return control("hole-label").oninput=()=>{let{value}=control(
"hole-label"),label=oneLine(value)||PLAIN_LOOK.hole_label;change(labelFault(label,!0)?{hole_label:PLAIN_LOOK.hole_label,badHoleLabel:value}:{hole_label:label,badHoleLabel:null})},
control("plain-look").onclick=()=>change({...PLAIN_LOOK,badHoleLabel:null}),(state,{leftOut})=>{if(!state.isMaking)return;for(let radio of radiosIn("palettes"))
radio.checked=radio.value===`${state.colors}`;for(let radio of radiosIn("backgrounds"))radio.checked=radio.value===state.background;let{paper,accent}=inksOf(state),
values={...Object.fromEntries(TILE_COLOURS.map((id,at)=>[id,tileColours()[at]])),"paper-colour":paper??PLAIN_LOOK.background,...Object.fromEntries(data.colourOptions.
map(name=>[name,state[name]??accent])),...Object.fromEntries(CHOICES.map(name=>[name,`${state[name]??""}`]))};for(let[id,value]of Object.entries(values))control(
id).value!==value&&(control(id).value=value);let label=control("hole-label");label!==document.activeElement&&(label.value=state.badHoleLabel??(state.hole_label===
PLAIN_LOOK.hole_label?"":state.hole_label)),label.setAttribute("aria-invalid",`${state.badHoleLabel!==null}`),setText(element("look-notice"),state.badHoleLabel===
null?"":say("not_used",{why:labelFault(oneLine(state.badHoleLabel),!0)}));for(let note of fold.querySelectorAll("[data-left-out]")){let name=note.getAttribute("\
data-left-out")??"";setText(note,leftOut.includes(name)?say(`left_out_${name}`):"")}}}var{colours,limits:limits2}=data,firstOf=state=>firstIndex(state)??0,chosenArea=state=>areaOf(state.cells,state.k,firstOf(state));function withMark(state,typed){
let area=chosenArea(state);if(!area)return say("valid_area",{min:firstOf(state),max:firstOf(state)+2**state.k-1});if(Math.max(state.highlight.length,state.label.
length)>=limits2.areas)return say("valid_marks",{max:limits2.areas});if(typed===null)return{highlight:[...state.highlight.filter(other=>`${other}`!=`${area}`),area]};
let text=oneLine(typed);if(labelFault(text))return labelFault(text);let label=[...state.label.filter(other=>`${other}`!=`${[area,text]}`),[area,text]],[before,after]=[
state.label,label].map(labels=>layOutLabels(labels,{across:2**state.k}));return after.refused.size?say("label_small"):after.crowded>before.crowded?say("label_hi\
dden"):{label}}function placer(figure2){let{place=area=>area,scale=1,left=0}=layoutOf(figure2);return area=>place(area)?.map((length,at)=>length*scale+(at===1?left:
0))??null}function areaAt(figure2,y,x){let[side,place]=[2**figure2.k,placer(figure2)];for(let size of[1,side/2])for(let row=0;row<side;row+=size)for(let col=0;col<
side;col+=size){let[top,left,height,width]=place([row,col,size,size])??[];if(top<=y&&y<top+height&&left<=x&&x<left+width)return[row,col,size,size]}}function markFields({
current,change}){let choose=(from,to,corner2)=>change({cells:areaText(areaBetween(from,to),firstOf(current())),corner:corner2,markNotice:""});function freeCorner(){
let{corner:corner2,row,col}=current(),[top,left,rows,cols]=chosenArea(current())??[row,col,1,1];return[corner2?.[0]===top?top+rows-1:top,corner2?.[1]===left?left+
cols-1:left]}let figure2;class Pointing extends Board{has(cell){return cell.every(at=>at>=0&&at<2**figure2.k)}cellAt({clientX,clientY}){let{x,y}=new DOMPoint(clientX,
clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse());return areaAt(figure2,y,x)??null}}let board=new Pointing(element("pointing"),{current:freeCorner,
onArrow:(row,col,{shiftKey})=>{let corner2=shiftKey?current().corner??freeCorner():[row,col];choose(corner2,[row,col],corner2)},onClick:(...[top,left,size])=>{let[
{corner:corner2},cell]=[current(),[top,left]];size>1?choose(cell,[top+size-1,left+size-1],null):corner2&&placer(figure2)(areaBetween(corner2,cell))?choose(corner2,
cell,null):choose(cell,cell,cell)}});function add(typed){let outcome=withMark(current(),typed);if(typeof outcome=="string")return change({markNotice:say("not_ad\
ded",{why:outcome})});typed!==null&&(control("label-text").value=""),change({...outcome,corner:null,markNotice:""})}control("cells").oninput=()=>change({cells:control(
"cells").value,corner:null,markNotice:""}),control("add-highlight").onclick=()=>add(null),control("add-label").onclick=()=>add(control("label-text").value),control(
"label-text").onkeydown=({key,isComposing})=>{key==="Enter"&&!isComposing&&add(control("label-text").value)};let listed="";function list({highlight,label},first=0){
let item=(words,without)=>{let button=make("button",{type:"button",textContent:say("remove"),ariaLabel:`${say("remove")} ${words}`});button.onclick=()=>{change(
without),(element("marks").querySelector("button")??control("add-highlight")).focus()};let line=make("li",{});return line.append(make("span",{textContent:words}),
button),line};element("marks").replaceChildren(...highlight.map(area=>item(say("highlight",{place:areaInWords(area,first)}),{highlight:highlight.filter(other=>other!==
area)})),...label.map(each=>item(say("label",{place:areaInWords(each[0],first),text:each[1]}),{label:label.filter(other=>other!==each)})))}return(state,chosen)=>{
if(!state.isMaking)return;figure2={...chosen.figure,animate:null};let scene=drawn(figure2),area=chosenArea(state),box=area&&placer(figure2)(area);if(box){let[top,
left,rows,cols]=box,weight=scene.view[2]/120;scene.drawIn(scene.svg),scene.rectangle(top,left,rows,cols,"none",colours.paper,weight),scene.rectangle(top,left,rows,
cols,"none",colours.hole,weight).setAttribute("stroke-dasharray",`${2*weight}`)}board.show(scene),setText(element("marks-help"),say(figure2.view==="general"||figure2.
view==="cost"?`marks_help_${figure2.view}`:"marks_help")),control("cells").value!==state.cells&&(control("cells").value=state.cells),setText(element("pointed-at"),
area?areaInWords(area,firstOf(state)):""),setText(element("mark-notice"),state.markNotice);let marks=JSON.stringify([state.highlight,state.label,firstOf(state)]);
marks!==listed&&list(state,firstOf(state)),listed=marks}}var AT_FIRST={by:"step",left:null,speed:"1",code:"python",show:null,hostScheme:null,kind:"shown",dialect:"markdown",typing:null,notice:"",remark:"",isMaking:!1,
cells:"",corner:null,markNotice:"",badHoleLabel:null},stateOf=fields=>({...AT_FIRST,...figure(fields)}),showsCode=({show,by})=>show?show==="code":by==="line";function changed(state,fields){
let alters=(...names)=>names.some(name=>name in fields&&fields[name]!==state[name]);return{...state,...alters("k","row","col")&&{notice:"",remark:""},...alters(
"row","col")&&state.line!==null&&{line:0,left:null},...alters("style")&&{remark:""},...("row"in fields||alters("indices"))&&{typing:null},...alters("k","style")&&
{left:null},...alters("k","indices")&&{cells:"",corner:null,markNotice:""},...fields}}function optionsOf(figure2){let{style,view,step,level,animate}=figure2,subject={style:style==="color"?null:style,view:view==="board"?null:view,step,level,animate,
language:ownLanguage(figure2)},colors=figure2.colors.length?figure2.colors:data.ownColors[style]??[];return[...Object.entries(subject).filter(([,value])=>value!==
null).map(([name,value])=>[name,`${value}`]),...lookOptions({...figure2,colors})]}var isWord=text=>/^[a-z0-9]+$/i.test(text);function shellWord(text){return isWord(
text)?text:/["$`\\!“”]/.test(text)?`'${text.replaceAll("'",`'"'"'`)}'`:`"${text}"`}function commandOf(figure2,format){let flags=optionsOf(figure2).flatMap(([
name,text])=>[`--${name==="animate"&&format==="pdf"?"frames":name.replace("_","-")}`,shellWord(text)]);return["tromino draw",figure2.k,figure2.row,figure2.col,...flags,
"-o",fileName(figure2,format)].join(" ")}function blockOf(figure2){let lines=["```tromino",`k: ${figure2.k}`,`hole: [${figure2.row}, ${figure2.col}]`],options=optionsOf(
figure2);for(let name of new Set(options.map(([each])=>each))){let values=options.filter(([each])=>each===name).map(([,text])=>isWord(text)?text:`'${text.replaceAll(
"'","''")}'`);lines.push(`${name}: ${values.length>1?`[${values.join(", ")}]`:values[0]}`)}return[...lines,"```"].join(`
`)}var{dialects,puzzleKs}=data,[FRAME_SIZE,FRAME_SIZE_WITH_CODE]=['width="700" height="500"','width="960" height="600"'],frameCode=byId("embed")?.textContent,TIKZ="\
tikz",escaped=(text,escapes)=>[...text].map(character=>escapes[character]??character).join(""),filled=(template,fields)=>template.replace(/@@(\w+)@@/g,(_,name)=>fields[name]),
allSteps=figure2=>figure({...figure2,view:"board",step:null,level:null,line:null,animate:"steps"});function fileFor(name,figure2){let{formats,overlays,links}=dialects[name];
if(figure2.animate){let file=[figure2,overlays?"pdf":"svg"];return(overlays||links)&&wayTo(...file)?file:void 0}let isFinished=figure2.view==="board"&&!isFrame(
figure2);if(overlays&&isFinished&&wayTo(allSteps(figure2),"pdf")==="get")return[allSteps(figure2),"pdf"];let files=formats.map(format=>[figure2,format]).filter(
file=>wayTo(...file));return files.find(file=>links||wayTo(...file)!=="open")??files[0]}function snippet(name,[figure2,format],source){let{escapes,templates}=dialects[name],
isPaged=figure2.animate&&format==="pdf",alt2=alt(isPaged?{...figure2,animate:null}:figure2),file=fileName(figure2,format),fields={url:fileAddress(figure2,format,
site),file,source:say("snippet_source",{file,view:source}),alt:escaped(alt2,escapes),plain_alt:alt2,pages:tileCount(figure2.k)+1},template=format==="tex"?TIKZ:isPaged?
"paged":isPublished(figure2,format)?"published":"made";return filled(templates[template],fields)}var previewed=null;function showPreview(figure2){if(previewed===
JSON.stringify(figure2))return;if(previewed=JSON.stringify(figure2),!figure2)return byId("preview").replaceChildren();let picture2=make("picture");figure2.animate&&
picture2.append(make("source",{media:"(prefers-reduced-motion)",srcset:imageAddress({...figure2,animate:null})})),picture2.append(make("img",{src:imageAddress(figure2),
alt:alt(figure2)})),byId("preview").replaceChildren(picture2)}function showFiles(figure2){let ways=["svg","png","tex","gif"].map(format=>offer(format,figure2,format));
ways.push(offer("pdf",!figure2.animate&&figure2,"pdf"),offer("steps",allSteps(figure2),"pdf"));let isThere=isPublished(figure2,"svg");byId("on-disk").hidden=!ways.
includes("open"),byId("unpublished").hidden=isThere||figure2.line!==null,byId("permanent").hidden=!isThere,byId("figure-link").textContent=isThere?fileAddress(figure2,
"svg",site):"",byId("for-slides").hidden=!figure2.animate}function showSnippet(figure2,dialect,source){let radios=[...byId("dialects").querySelectorAll("input")];
for(let radio of radios)radio.disabled=radio.value===TIKZ?!!figure2.animate:!fileFor(radio.value,figure2);let usable=radios.filter(radio=>!radio.disabled),chosen=usable.
find(radio=>radio.value===dialect)??usable[0];chosen.checked=!0;let code=chosen.value===TIKZ&&texOf(figure2),name=chosen.value===TIKZ?"latex":chosen.value,file=code?
[figure2,"tex"]:fileFor(name,figure2),isLinked=dialects[name].links&&isPublished(...file),notes=[say(code?"file_pasted":isLinked?"file_linked":"file_needed",{file:fileName(
...file)})];file[1]==="tex"&&needsCtex(drawn(figure2))&&notes.push(say("needs_ctex")),file[1]==="png"&&dialects[name].formats.includes("tex")&&notes.push(say("t\
oo_large_for_tex"),...figure2.line===null?[say("pdf_by_command",{command:commandOf(figure2,"pdf")})]:[]),byId("snippet").textContent=code||snippet(name,file,source),
byId("snippet-file").textContent=notes.join(" "),offer("named",!isLinked&&file[0],file[1]),byId("drawing").hidden=figure2.line!==null,byId("command").textContent=
commandOf(...file),byId("block").textContent=blockOf(figure2)}function showLinks(state,example2,view){let{k,row,col,indices}=state,search2=searchOf({...state,kind:"\
shown",show:showsCode(state)?"code":state.show},example2),[src,title2]=[pageAddress("embed.html")+search2,title({k,row,col,indices})].map(text=>escaped(text,{"&":"\
&amp;"}));byId("view-link").textContent=view,byId("embed").textContent=filled(frameCode.replace(FRAME_SIZE,showsCode(state)?FRAME_SIZE_WITH_CODE:FRAME_SIZE),{src,
title:title2}),byId("try-embed").search=search2,byId("to-puzzle").search=search({k,row,col}),byId("to-puzzle").hidden=!puzzleKs.includes(k),byId("with-code").checked=
showsCode(state)}var share=({change},example2)=>(byId("local").hidden=!isLocal,isLocal&&(byId("figure-link-name").textContent=byId("permanent").dataset.local),byId(
"dialects").onchange=({target})=>change({dialect:target.value}),byId("with-code").onchange=({target})=>change({show:target.checked?"code":"board"}),(state,{figure:figure2,
leftOut})=>{let view=pageAddress()+searchOf(state,example2);setText(byId("left-out"),state.isMaking?"":leftOut.map(name=>say(`left_out_${name}`)).join(" ")),showPreview(
figure2.animate||state.kind!=="shown"&&!state.isMaking?figure2:null),showFiles(figure2),showSnippet(figure2,state.dialect,`${view}#use`),showLinks(state,example2,
view)});function maker(store,example2){let section=element("share"),named=control(location.hash.slice(1));named?.name==="kind"&&(history.replaceState(history.state,"","\
#use"),element("use").scrollIntoView(),queueMicrotask(()=>store.change({kind:named.value}))),section.contains(named)&&(named.matches("h2")?named:element("use")).
after(element("notice")),element("kinds").onchange=({target})=>store.change({kind:target.value});let views2=[share(store,example2),lookFields(store),markFields(
store)];return state=>{control(`kind-${state.kind}`).checked=!0;let isWaiting=!!data.views[state.kind]?.of_any_size&&!hasAnySize();if(section.classList.toggle("\
waiting",isWaiting),setText(element("loading"),isWaiting?say("loading"):""),isWaiting){loadAnySize().then(()=>store.change({}),()=>setText(element("loading"),say(
"not_loaded")));return}let chosen=chosenFigure(state);for(let show of views2)show(state,chosen)}}var{styles:styles3}=data,settings=({current,change})=>(byId("k").onchange=({target})=>{let k=Number(target.value),state=current(),{row,col,style}=state,notices=[];
if(k>styles3[style].max_k&&(style="color",notices.push(say("style_dropped"))),Math.max(row,col)>=2**k){[row,col]=[row,col].map(at=>at>>state.k-k);let first=firstIndex(
{...state,k,style})??0;notices.push(say("hole_moved",{row:row+first,col:col+first}))}let marks=marksThatFit(state,k);marks.highlight.length+marks.label.length<state.
highlight.length+state.label.length&&notices.push(say("marks_dropped")),change({k,row,col,style,...marks,...frame(state.by,null),typing:state.typing}),state.typing&&
byId("row").dispatchEvent(new Event("change")),change({remark:notices.join(" ")})},byId("style").onchange=({target:{value:style}})=>change(styles3[style].tiled?
{style}:{style,...frame("step",null)}),watchHoleFields(current,change),state=>{byId("k").value=state.k,showHoleFields(state,state.remark),byId("first-index").textContent=
firstIndex(state)??0;for(let option of byId("style").options)option.disabled=state.k>styles3[option.value].max_k;byId("style").value=state.style});var[BLACK,WHITE]=["#000000","#ffffff"],LEGIBLE=4.5,PAGES={dark:"#1a1816",light:"#fbf9f4"},HUES={dark:{link:"#f5a271",accent:"#c3aafa",mark:"#ffd84d",keyword:"#d\
ab0fa",number:"#9ccdf5"},light:{link:"#a63f0d",accent:"#5b21b6",mark:"#ffd84d",keyword:"#7a24ad",number:"#125f9b"}};function variablesOn(page2){let scheme=contrast(
page2,WHITE)>contrast(page2,BLACK)?"dark":"light",[text,opposite]=scheme==="dark"?[WHITE,BLACK]:[BLACK,WHITE],hues=HUES[scheme],tinted=(hue,share2)=>contrast(text,
mixed(page2,hue,share2))>=7?mixed(page2,hue,share2):mixed(page2,opposite,.2+share2),grounds={page:page2,card:tinted(WHITE,.06),wash:tinted(hues.accent,.18),mark:tinted(
hues.mark,scheme==="dark"?.18:.35)},legible=hue=>Object.values(grounds).every(ground=>contrast(hue,ground)>=LEGIBLE)?hue:text,inks={text,quiet:legible(mixed(text,
page2,.25)),link:legible(hues.link),accent:legible(hues.accent)},rest={keyword:legible(hues.keyword),number:legible(hues.number),line:mixed(page2,text,.25),edge:mixed(
page2,text,.7)};return{scheme,variables:{...grounds,...inks,...rest,"on-link":page2}}}function followHost(change){listen("message",({source,data:data2})=>{let hostScheme=data2?.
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
quadrant)],callers}}var listings=[...element("player").querySelectorAll(".listing")],shownListing=()=>listings.find(listing=>!listing.hidden),following=0;function markLines({
running,callers,result}){for(let line of element("player").querySelectorAll(".running, .caller, [data-result]"))line.removeAttribute("class"),line.removeAttribute(
"data-result");let lineOf=role=>shownListing()?.querySelector(`[data-role=${role}]`);for(let role of callers)lineOf(role)?.setAttribute("class","caller");for(let role of running)
lineOf(role)?.setAttribute("class","running");result&&lineOf(result.role)?.setAttribute("data-result",say(`is_${result.value}`)),cancelAnimationFrame(following),
following=requestAnimationFrame(followRunningLine)}function followRunningLine(){let listing=shownListing(),line=listing?.querySelector(".running");if(!listing||
!line)return;let[box,its]=[listing,line].map(each=>each.getBoundingClientRect());its.top>=box.top+its.height&&its.bottom<=box.bottom-2*its.height||(listing.scrollTop+=
its.top-box.top-box.height/3)}function programChoice({change}){let list=control("program");list.onchange=()=>chooseProgram(list.value),whenProgramChosen(code=>change(
{code}));let sizes2=new ResizeObserver(followRunningLine);for(let listing of listings)sizes2.observe(listing);return({code})=>{list.value=code;for(let listing of listings)
listing.hidden=listing.dataset.program!==code}}var MAX_K=4;function contentsOf(state){if(state.line!==null){let moment=momentAt(state,state.line),newest2=moment.kind==="write"?moment.stack[moment.stack.length-
1].written.slice(-1):[];return{tiles:tilesWritten(state,moment),newest:newest2,unwritten:[]}}let{tiles:tiles2,newest}=shown(state);return{tiles:tiles2,newest:newest.
flatMap(cellsOf),unwritten:cellsUnwritten(momentAt(state,lineOfStep(state)))}}function showMatrix(state){let box=element("matrix-box"),table=element("matrix-tab\
le");if(box.hidden=state.k>MAX_K,box.hidden)return;let side=2**state.k;if(table.rows.length!==side){table.replaceChildren(),table.classList.toggle("large",state.
k===MAX_K),table.style.setProperty("--side",`${side}`);for(let row=0;row<side;row++)table.insertRow().append(...Array.from({length:side},()=>make("td",{})))}let cells=Array.
from({length:side*side},()=>({text:"0",kind:"unset"})),at=([row,col])=>cells[row*side+col],{tiles:tiles2,newest,unwritten}=contentsOf(state);Object.assign(at([state.
row,state.col]),{text:"-1",kind:"hole"});for(let tile of tiles2)for(let cell of tile.cells??cellsOf(tile))Object.assign(at(cell),{text:`${tile.number}`,kind:""});
for(let cell of newest)at(cell).kind="newest";for(let cell of unwritten)at(cell).kind+=" unwritten";table.querySelectorAll("td").forEach((cell,place)=>{setText(
cell,cells[place].text),cell.className!==cells[place].kind&&(cell.className=cells[place].kind)});let isPartLevel=state.level!==null&&state.level>0&&state.level<
state.k;setText(element("matrix-note"),unwritten.length?say("unwritten"):isPartLevel?say("no_such_matrix"):"")}var FRAME_MS=40,LEAPS={"step-over":lineAfterCall,"step-out":lineAfterReturn},player=({current,change})=>{let timer=null,end=()=>endOf(current()),position=()=>positionOf(
current()),canPlay=()=>data.styles[current().style].tiled,leaps=Object.keys(LEAPS);function go(to){canPlay()&&change({...frameAt(current(),to),left:null})}function setTimer(next){
clearTimeout(timer),timer=next,byId("player").classList.toggle("playing",timer!==null),byId("play").lastElementChild.textContent=say(timer===null?"play":"pause"),
byId("told").setAttribute("aria-live",timer===null?"polite":"off")}function run(){let{speed,by}=current(),stride=by==="level"?1:Math.ceil(speed*FRAME_MS/1e3);setTimer(
setTimeout(()=>{isShown()&&(go(position()+stride),isFrame(current())&&run())},Math.max(FRAME_MS,1e3*stride/speed)))}function play(){position()===end()&&go(0),run()}
function jump(to){setTimer(null),go(to)}let move=by=>jump(position()+by);byId("first").onclick=()=>jump(0),byId("back").onclick=()=>move(-1),byId("forward").onclick=
()=>move(1),byId("last").onclick=()=>jump(1/0),byId("position").oninput=({target})=>jump(target.valueAsNumber),byId("play").onclick=()=>timer===null?play():setTimer(
null),byId("speed").onchange=({target})=>{change({speed:target.value}),timer!==null&&run()},byId("by").onchange=({target:{value:by}})=>{let state=current();setTimer(
null);let left=state.left??frameAt(state,position());change({...converted({...state,...left},by),left,...by==="line"&&{show:null}})};for(let id of leaps)byId(id).
onclick=()=>isFrame(current())&&jump(LEAPS[id](current(),current().line));function show(state){isFrame(state)||setTimer(null);let at=canPlay()?position():0,isByTile=state.
by==="step"||state.by==="split",numbers=isByTile?{at:state.step??0,last:tileCount(state.k)}:{at,last:end()-1},kind=state.view==="cut"?"cut":isByTile?"step":state.
by,counter=say(at===end()?"at_end":`at_${kind}`,numbers);Object.assign(byId("position"),{max:end(),value:at}).setAttribute("aria-valuetext",counter),byId("count\
er").textContent=counter,byId("by").value=state.by,byId("speed").value=state.speed;for(let id of leaps)byId(id).parentElement.hidden=state.by!=="line";for(let id of[
"first","back","play","forward","last","position","by"])byId(id).disabled=!canPlay();for(let id of["first","back"])byId(id).setAttribute("aria-disabled",at===0);
for(let id of["forward","last",...leaps])byId(id).setAttribute("aria-disabled",!isFrame(state))}return{show,play,jump,move}};var VARIABLES=["tr","tc","dr","dc","size","t","s"],argumentsOf=({top,left,hole,size},first)=>[...[top,left,...hole].map(at=>at+first),size];function eventSentence({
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
null);showCalls(figure2,call),showCode(call,newest)};var{drawing:drawing2}=data,[LABELS,ACROSS,DOWN,MARGIN]=[1.25,1.2,1.45,.15],WIDTH=LABELS+4*ACROSS,[LINE,TEXT2,UNITS]=[.022,.34,100],SMALLEST_CELL2=1/8;function smallBoard(paper,[
top,left],call,figure2,isRunning){let{style}=paper,fill=tile2=>fillOf(tile2,figure2),side=Math.min(call.size,1/SMALLEST_CELL2),pen=paper.within(top,left,side,1/
side,LINE*side),placed=placedCount(figure2),count=tileCount(Math.log2(call.size)),own=tiles(figure2).slice(call.number-1,Math.min(placed,call.number-1+count));isRunning&&
pen.square(0,0,side,style.wash),side===call.size?(pen.emptyBoard(),pen.within(-call.top,-call.left,side).tiles(own,fill)):(pen.square(0,0,side,own.length===count?
style.checker[1]:"none",style.line),own.length&&pen.tiles([{row:side/2-1,col:side/2-1,home:call.home}],()=>fill(call)));let[row,col]=[call.hole[0]-call.top,call.
hole[1]-call.left].map(at=>Math.floor(at*side/call.size)),tile=coverer(call);tile?tile.number<=placed&&(pen.square(row,col,1,fill(tile),outlineOn(fill(tile))),tile.
number===figure2.step?pen.ringCell(row,col,fill(tile)):pen.dotCell(row,col,fill(tile))):pen.hole(row,col),isRunning&&paper.square(top,left,1,"none",style.accent,
3*LINE)}var tree=figure2=>{let style=inksOf(figure2),running=[];for(let call=figure2.step?callAt(figure2):null;call;call=call.caller)running.unshift(call);let root=tiles(
figure2)[0],opened=isFrame(figure2)?running:[root],[width,height]=[WIDTH,figure2.k*DOWN+1+2*MARGIN].map(length=>length*UNITS),size=Math.min(TEXT2,1.45/(2*`${root.
size}`.length+1)),marks=svgElement("g",{transform:`scale(${UNITS})`}),labels=svgElement("g",{fill:style.quiet,"font-family":drawing2.font,"font-size":size*UNITS}),
paper=new Pen(marks,WIDTH,LINE,style),corner2=(depth,place)=>[MARGIN+depth*DOWN,LABELS+ACROSS*(depth?place:1.5)];smallBoard(paper,corner2(0),root,figure2,running.
length>0),opened.forEach((call,depth)=>{let[top,left]=corner2(depth,call.quadrant);quadrantsOf(call).forEach((quadrant,place)=>{let isRunning=quadrant===running[depth+
1],at=corner2(depth+1,place),line=`M${left+.5} ${top+1}L${at[1]+.5} ${at[0]}`;paper.path(line,"none",isRunning?style.accent:style.quiet,(isRunning?3:1)*LINE),smallBoard(
paper,at,quadrant,figure2,isRunning)})});for(let depth=0;depth<=figure2.k;depth++){let[side,y]=[2**(figure2.k-depth),corner2(depth,0)[0]+.5+drawing2.baseline*size];
labels.append(svgElement("text",{x:MARGIN*UNITS,y:y*UNITS},`${side}\xD7${side}`))}let path2=running.map(call=>say(call.caller?`corner${call.quadrant}`:"whole_bo\
ard")).join(" \u2192 ");return svgElement("svg",{viewBox:`0 0 ${width} ${height}`,role:"img","aria-label":say("tree_alt",{path:path2||say("no_calls")})},svgElement(
"rect",{width,height,rx:6,fill:style.paper??"none"}),marks,labels)};var player2=byId("player"),{address,playing,...given}=JSON.parse(player2.dataset.start),keepsAddress=address&&(window.top===window||!player2.classList.contains(
"alone")),plain=stateOf({code:choicesIn("program").find(code=>code===chosenProgram())??"python",...given}),example={...plain,...frame(plain.by,plain.step??plain.
level,plain.view==="cut")};function start(viewsOf=()=>[]){let state=address?readState(ownQuery(),example):example,store={current:()=>state,change};function change(fields){
state=changed(state,document.body.classList.contains("framed")&&"step"in fields?{notice:"",...fields}:fields),keepsAddress&&writeAddress(searchOf(state,example));
for(let show of views2)show(state)}function showBoard(figure2){board.show(playerScene(figure2)),player2.classList.toggle("dividing",figure2.by==="split"),player2.
classList.toggle("tracing",figure2.by==="line"),player2.querySelector(".tree").replaceChildren(figure2.by==="split"?tree(figure2):""),setText(byId("notice"),figure2.
notice)}let transport=player(store),screen=alone(store,transport),moveHole=(row,col)=>change({row,col}),board=new Board(byId("board"),{current:()=>[state.row,state.
col],onArrow:moveHole,onClick:(row,col)=>screen.takesClick()&&moveHole(row,col)}),views2=[screen.show,showBoard,programChoice(store),tell,showMatrix,transport.show];
byId("open-viewer")&&views2.push(()=>byId("open-viewer").search=searchOf(state,example)),views2.push(...viewsOf(store));for(let show of views2)show(state);playing&&
!matchMedia("(prefers-reduced-motion: reduce)").matches&&transport.play()}start(store=>byId("share")?[settings(store),maker(store,example)]:[]);async function offeredAt(search2){await loadAnySize();let state=readState(new Query(search2),
example),{figure:figure2,leftOut}=chosenFigure(state),recipes={command:commandOf(figure2,"svg"),block:blockOf(figure2)};return{notice:state.notice,search:searchOf(
state,example),leftOut,svg:svgOf(figure2),tikz:texOf(figure2),...recipes}}Object.assign(Tromino,{isPublished,offeredAt});})();
