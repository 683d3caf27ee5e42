import Konva from "konva";
import { fitCamera, toPixels } from "../../../src/board/camera";
import { font } from "../../../src/board/palette";
import { paintShrines } from "../../../src/board/pieces/shrine";
import { paintToken } from "../../../src/board/pieces/token";
import { paintLandscape } from "../../../src/board/terrain/landscape";
import { BOARD_SIZE as size } from "../../../src/might/rules/board";
import { standing } from "../../../src/might/rules/fighters";
import { shrinesOf } from "../../../src/might/rules/shrines";
import type { State } from "../../../src/might/rules/state";
import { shrineTokenOf, tokenOf } from "../../../src/might/ui/marks/tokens";
import "../../../src/app/shell/fonts.css";

export interface BareScene {
  readonly state: State;
  readonly box: { x: number; y: number; width: number; height: number };
}

/** The app's picture, with Konva's own `draggable` and no React, rule or preview. */
async function showScene({ state, box }: BareScene): Promise<void> {
  await document.fonts.load(font(700, 12));
  Konva.stages[0]?.destroy();
  const container = document.querySelector("div")!;
  Object.assign(container.style, { left: `${box.x}px`, top: `${box.y}px` });
  const stage = new Konva.Stage({ container, width: box.width, height: box.height });
  const camera = fitCamera(box, size);
  const [ground, pieces, top] = [new Konva.Layer({ listening: false }), new Konva.Layer(), new Konva.Layer()];
  const field = { ground: state.ground, scenery: state.terrain, size };
  const shrines = shrinesOf(state).map((shrine) => shrineTokenOf(state, shrine));
  ground.add(
    new Konva.Shape({
      ...camera.origin,
      sceneFunc: ({ _context }) => paintLandscape(_context, field, camera.scale),
    }),
    new Konva.Shape({ sceneFunc: ({ _context }) => paintShrines(_context, shrines, camera, size) }),
  );
  for (const fighter of standing(state)) {
    const token = tokenOf(state, fighter);
    const node = new Konva.Circle({
      ...toPixels(camera, token.at),
      radius: token.radius * camera.scale,
      fill: "black",
      draggable: true,
      perfectDrawEnabled: false,
      sceneFunc: ({ _context }) => paintToken(_context, token, camera.scale),
    });
    node.hitFunc(node._sceneFunc);
    // On a layer of its own, as in the app, so that nothing else is redrawn.
    node.on("dragstart", () => node.moveTo(top));
    pieces.add(node);
  }
  stage.add(ground, pieces, top);
}

Object.assign(window, {
  showScene,
  isDragging: () => Konva.isDragging(),
});
