/** While a piece is in the air, whatever can wait leaves the frames to it. */
export const dragging = $state({ isOn: false });
