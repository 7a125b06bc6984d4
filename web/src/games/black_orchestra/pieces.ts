// How the pieces look.

const COLOURS: Record<string, string> = {
  beck: '#d98f6a',
  olbricht: '#9dbb7c',
  stauffenberg: '#e3bd5a',
  tresckow: '#7fb5ad',
  bonhoeffer: '#b9a0d6',
  canaris: '#7fa6d6',
  oster: '#dd9bb0',
  goerdeler: '#c9c3b4',
  kordt: '#c2cf6b',
};

export const colourOf = (conspirator: string): string => COLOURS[conspirator] ?? '#c9c3b4';

export const ITEM_ICONS: Record<string, string> = {
  badge: 'id-card',
  explosives: 'dynamite',
  intel: 'files',
  keys: 'house-keys',
  map: 'treasure-map',
  poison: 'poison-bottle',
  signature: 'quill-ink',
  weapons: 'luger',
};

export const VERB_ICONS: Record<string, string> = {
  move: 'footsteps',
  search: 'magnifying-glass',
  procure: 'grab',
  deliver: 'cardboard-box-closed',
  draw: 'card-draw',
  conspire: 'rolling-dices',
  share: 'shaking-hands',
  ability: 'fedora',
  release: 'unlocking',
  blend: 'three-friends',
  attempt: 'crosshair',
  end: 'sands-of-time',
};

export const ICONS = {
  target: 'crosshair',
  eagle: 'eagle-head',
  motivation: 'flame',
  suspicion: 'semi-closed-eye',
  prison: 'padlock',
  raid: 'handcuffs',
  leader: 'chess-rook',
  event: 'newspaper',
  key: 'key',
  place: 'position-marker',
  fortified: 'stone-tower',
  camp: 'candle-light',
};

export const MOTIVATIONS = 5;
export const SUSPICIONS = 4;
export const MOST_SUPPORT = 7;
export const DISSENT_SLOTS = 3;
