import { computed, effect, signal, untracked } from '@preact/signals';
import { type Box, clamp, mean, type Point, span } from '../../../drawing/geometry.ts';
import { type Camera, hexUnder, project, through } from '../../../drawing/map/camera.ts';
import { type Label, type LabelPlaces, type MapParts, tagAt, unitAt } from '../../../drawing/map/frame.ts';
import { DAY, NIGHT, type Palette } from '../../../drawing/palette.ts';
import type { Pen } from '../../../drawing/pen.ts';
import type { BoardScene } from '../../../drawing/scene.ts';
import type { Hex } from '../../../lib/hex/coordinates.ts';
import { minBy } from '../../../lib/numbers.ts';
import { gestures, ghosted, liveScene, ruler, type Spot, sought, stopwatches, tool, touched } from '../hand.ts';
import { paintersOf } from '../painters.ts';
import { replay, replayedScene, underWay } from '../replay.ts';
import { selecting, state } from '../session.ts';
import { measure } from './canvas.ts';
import { drawBare, drawLabelled } from './drawing.ts';
import { frameAll, frameHand, keepInView } from './framing.ts';
import { Layer, lensOf, SHRINK } from './layer.ts';
import { type Margins, marginsOf } from './margins.ts';
import { drawGhost, drawRing, drawRuler } from './marks.ts';
import { surveyOf } from './survey.ts';
import { Viewport } from './viewport.ts';

/** The scene at rest: the replay's, or the game as it stands. */
export const shownScene = computed(() => replayedScene.value ?? liveScene.value);
/** The same without the plot of what is in hand, which moves no ground. So a new plot need not be surveyed. */
const groundScene = computed(() => replayedScene.value ?? state.value?.battle?.scene);
/** The hex under the mouse, or the keyboard's cursor. */
export const pointedAt = signal<{ hex: Hex; byKey: boolean } | undefined>(undefined);

/** How far a finger may miss a unit, in a picture's pixels. */
const FINGER = 34;
/** A map that has been still this long is drawn sharp, even under a finger. */
const REST_MS = 140;
/** The backdrop has at most this many pixels across each screen's width of it. */
const BACKDROP = 500;

function scaled({ x, y, width, height }: Box, by: number): Box {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

function paletteOf({ night }: BoardScene): Palette {
  return night ? NIGHT : DAY;
}

/**
 * The map, in three canvases. While it moves nothing is drawn: they slide, and a coarse backdrop fills the edges. So
 * panning costs the same however many ships there are.
 */
export class LiveMap {
  readonly element: HTMLElement;
  readonly viewport: Viewport;
  /** Whether a press is the start of a drag, which the map must not take for a pan. */
  yields: (event: Event) => boolean = () => false;
  readonly #backdrop: Layer;
  readonly #sharp: Layer;
  /** What changes with the pointer, and the margins. */
  readonly #glass: Layer;
  #drawn: { parts: MapParts; labels: Label[]; shrink: number; margins: Margins; camera: Camera } | undefined;
  readonly #places: LabelPlaces = new Map();
  readonly #stale = { backdrop: true, sharp: true, glass: true };
  #moving = false;
  #frame = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
    this.#backdrop = new Layer(element, 'backdrop', 1);
    this.#sharp = new Layer(element, 'sharp');
    this.#glass = new Layer(element, 'glass');
    this.viewport = new Viewport(element, {
      moved: () => this.#slide(),
      rested: () => this.#settle(),
      yields: (event) => this.yields(event),
    });
    this.#watchSize();
    this.#watchScene();
    effect(() => this.#spoil([shownScene.value, underWay.value, gestures.value, tool.value], 'backdrop', 'sharp'));
    effect(() => this.#spoil([ghosted.value, touched.value, ruler.value, pointedAt.value]));
    effect(() => {
      // A plot that replaces a ghost is drawn as it arrives, so that it is ready for the very next frame.
      if (liveScene.value && ghosted.peek()) queueMicrotask(() => this.#draw());
    });
  }

  /** All that has been asked for is drawn. */
  get still(): boolean {
    return !this.#moving && this.#frame === 0 && sought.peek() === undefined;
  }

  showAll(): void {
    if (shownScene.value) frameAll(this.viewport, shownScene.value, true);
  }

  /** What lies at a point of the screen. */
  spotAt({ x, y }: Point): Spot | undefined {
    if (this.#moving || this.#stale.sharp) this.#drawSharp();
    if (!this.#drawn) return undefined;
    const { parts, labels, shrink } = this.#drawn;
    const corner = this.element.getBoundingClientRect();
    const at = { x: (x - corner.x) / shrink, y: (y - corner.y) / shrink };
    const tag = tagAt(labels, at, measure);
    const solid = tag && labels.every((label) => label.tag !== tag || tag.style === 'plate');
    const hex =
      (solid && tag.unit && shownScene.value && surveyOf(shownScene.value).hexes.get(tag.unit)) ||
      hexUnder(parts.camera, at);
    const nearest = minBy(parts.units, ({ body }) => span(mean(body), at));
    const near = tag?.unit ?? (nearest && span(mean(nearest.body), at) < FINGER ? nearest.id : undefined);
    return { hex, unit: (solid ? tag.unit : undefined) ?? unitAt(parts.units, at), near };
  }

  /** Where a hex or a unit is on the screen. */
  pointOf(place: Hex | string): Point | undefined {
    if (this.#moving || this.#stale.sharp) this.#drawSharp();
    if (!this.#drawn) return undefined;
    const {
      shrink,
      parts: { camera, units },
    } = this.#drawn;
    const body = typeof place === 'string' ? units.find(({ id }) => id === place)?.body : [project(camera, place)];
    const corner = this.element.getBoundingClientRect();
    return body && { x: corner.x + mean(body).x * shrink, y: corner.y + mean(body).y * shrink };
  }

  #watchSize(): void {
    let before = this.viewport.size;
    new ResizeObserver(() => {
      const { width, height } = this.viewport.size;
      const scene = shownScene.value;
      if (scene && !this.viewport.strayed && selecting.value.selected === '') frameAll(this.viewport, scene, false);
      else this.viewport.panBy((width - before.width) / 2, (height - before.height) / 2);
      if (scene && gestures.value && !this.viewport.strayed && selecting.value.selected !== '')
        frameHand(this.viewport, scene, selecting.value.selected, gestures.value, tool.value);
      before = { width, height };
      this.#stale.backdrop = true;
      this.#draw();
    }).observe(this.element);
  }

  #watchScene(): void {
    const ground = computed(() => {
      const survey = groundScene.value && surveyOf(groundScene.value);
      // A campaign goes from its chart to a battle and back.
      return survey && `${groundScene.value?.title} ${survey.pointed} ${survey.scale?.perHex}`;
    });
    const turn = computed(() => replay.value?.frame.wait ?? -(state.value?.wait ?? 0));
    const withScene = (use: (scene: BoardScene) => void): void =>
      untracked(() => shownScene.value && use(shownScene.value));
    effect(() => {
      if (ground.value) untracked(() => groundScene.value && frameAll(this.viewport, groundScene.value, false));
    });
    effect(() => {
      // The map follows the battle, unless the reader has put it somewhere.
      if (turn.value) withScene((scene) => this.viewport.strayed || keepInView(this.viewport, scene));
    });
    effect(() => {
      const [wanted, inHand] = [sought.value, gestures.value];
      if (wanted === undefined || !inHand) return;
      withScene((scene) => frameHand(this.viewport, scene, wanted, inHand, tool.value));
      sought.value = undefined;
    });
  }

  /** `_causes` are read only so that an effect depends on them. */
  #spoil(_causes: unknown[], ...layers: ('backdrop' | 'sharp')[]): void {
    for (const layer of [...layers, 'glass'] as const) this.#stale[layer] = true;
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #slide(): void {
    const { transform } = this.viewport;
    this.#moving = true;
    this.element.classList.add('moving');
    this.#sharp.follow(transform);
    if (!this.#backdrop.follow(transform) || this.#stale.backdrop) {
      this.#stale.backdrop = true;
      this.#spoil([]);
    }
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#settle(), REST_MS);
  }

  #settle(): void {
    clearTimeout(this.#rest);
    if (!this.#moving || this.viewport.flying) return;
    this.#moving = false;
    this.#spoil([], 'sharp');
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#moving && this.#stale.backdrop) this.#drawBackdrop();
    if (this.#stale.sharp) this.#drawSharp();
    if (this.#moving) return;
    if (this.#stale.glass) this.#drawGlass();
    this.element.classList.remove('moving');
    for (const [name, start] of stopwatches) performance.measure(name, { start });
    stopwatches.clear();
  }

  #begin(layer: Layer, scene: BoardScene, density: number): { pen: Pen; parts: MapParts; shrink: number } {
    const { transform, size } = this.viewport;
    const far = size.width > 600 ? SHRINK.farOnDesktop : SHRINK.far;
    const shrink = clamp(transform.k / surveyOf(groundScene.peek() ?? scene).roomyPitch, far, SHRINK.near);
    const { pen, lens } = layer.begin(transform, size, density, paletteOf(scene), shrink);
    return { pen, shrink, parts: paintersOf(scene).parts(scene, measure, lens) };
  }

  #drawBackdrop(): void {
    const scene = underWay.value ?? shownScene.value;
    const { width, height } = this.viewport.size;
    if (!scene || height === 0) return;
    const { pen, parts } = this.#begin(this.#backdrop, scene, Math.min(1, BACKDROP / Math.max(width, height)));
    drawBare(pen, parts);
    this.#stale.backdrop = false;
  }

  #drawSharp(): void {
    const scene = underWay.value ?? shownScene.value;
    const { transform, size } = this.viewport;
    if (!scene || size.height === 0) return;
    const { pen, parts, shrink } = this.#begin(this.#sharp, scene, devicePixelRatio);
    // The margins keep one size, however far the map is shrunk.
    const camera = through(lensOf(transform, size, SHRINK.near), parts.camera.pointed);
    const margins = marginsOf({
      ...parts,
      camera,
      ...(parts.edge && { edge: scaled(parts.edge, shrink / SHRINK.near) }),
    });
    const buttons = this.element.parentElement?.querySelector<HTMLElement>('.buttons');
    const { offsetLeft: x = 0, offsetTop: y = 0, offsetWidth: width = 0, offsetHeight: height = 0 } = buttons ?? {};
    const overlay = {
      tool: replay.value ? undefined : tool.value,
      given: touched.value?.given,
      reach: replay.value ? undefined : gestures.value?.reach,
      clear: scaled(margins.clear, SHRINK.near / shrink),
      covered: [
        ...margins.boxes.map((box) => scaled(box, SHRINK.near / shrink)),
        scaled({ x, y, width, height }, 1 / shrink),
      ],
      places: this.#places,
    };
    if (underWay.value) drawBare(pen, parts);
    const labels = underWay.value ? [] : drawLabelled(pen, parts, overlay);
    this.#drawn = { parts, labels, shrink, margins, camera };
    Object.assign(this.#stale, { sharp: false, glass: true });
  }

  #drawGlass(): void {
    const scene = shownScene.value;
    if (!scene || !this.#drawn) return;
    const { margins, camera } = this.#drawn;
    const { transform, size } = this.viewport;
    const { pen } = this.#glass.begin(transform, size, devicePixelRatio, paletteOf(scene), SHRINK.near);
    const { ink, sides } = pen.palette;
    const own = state.value?.sides.find(({ id }) => id === state.value?.side);
    const [ghost, pointer] = [ghosted.value, pointedAt.value];
    if (ruler.value)
      drawRuler(pen, { camera, scale: surveyOf(scene).scale }, [...ruler.value, ...(pointer ? [pointer.hex] : [])]);
    else if (ghost) {
      const hex = typeof ghost.on === 'string' ? surveyOf(scene).hexes.get(ghost.on) : ghost.on;
      drawGhost(pen, camera, ghost, hex, own ? sides[own.sideIndex].ink : ink);
    } else if (touched.value && !touched.value.given && tool.value && !replay.value)
      drawRing(pen, camera, touched.value.spot.hex, ink);
    if (pointer?.byKey) drawRing(pen, camera, pointer.hex, ink);
    margins.draw(pen);
    this.#stale.glass = false;
  }
}
