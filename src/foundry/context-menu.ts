interface MenuEntry {
  /** A whole translation key. */
  label: string;
  /** A Font Awesome class. */
  icon: string;
  isVisible(target: HTMLElement): boolean;
  onClick(target: HTMLElement): void;
}

/** v14 renamed all but the icon, and warns of the old names. */
export function menuEntry({ label, icon, isVisible, onClick }: MenuEntry): object {
  const shared = { icon: `<i class="fa-solid ${icon}"></i>` };
  if (game.release.generation < 14) return { ...shared, name: label, condition: isVisible, callback: onClick };
  return { ...shared, label, visible: isVisible, onClick: (_event: Event, target: HTMLElement) => onClick(target) };
}
