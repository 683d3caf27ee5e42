// What react-konva needs of Konva. The build puts it in place of Konva's own core, which brings tweens and animations too.
import "konva/lib/Group.js";
import "konva/lib/Layer.js";
import "konva/lib/Shape.js";
import { DD } from "konva/lib/DragAndDrop.js";
import { Konva } from "konva/lib/Global.js";
import { Node } from "konva/lib/Node.js";
import { stages } from "konva/lib/Stage.js";

// Stage, Layer, Group and Shape add themselves.
export default Object.assign(Konva, { DD, Node, stages });
