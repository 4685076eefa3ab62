export const byId = <Type extends HTMLElement>(id: string): Type =>
  document.getElementById(id) as Type;
