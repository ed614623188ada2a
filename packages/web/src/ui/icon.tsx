const paths = {
  sword: "M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4",
  shot: "M12 3v5M12 16v5M3 12h5M16 12h5M12 5.500a6.500 6.500 0 100 13 6.500 6.500 0 000-13",
  spark: "M12 2l2.500 7.500L22 12l-7.500 2.500L12 22l-2.500-7.500L2 12l7.500-2.500z",
  bolt: "M13 2L4 14h7l-1 8 10-13h-7z",
  flask: "M9 3h6M10 3v6L4 21h16L14 9V3M7 15h10",
  pass: "M5 5l8 7-8 7zM18 5v14",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  people: "M9 4a4 4 0 100 8 4 4 0 000-8M2 21c0-4 3-6 7-6s7 2 7 6M17 5a3.500 3.500 0 010 7M19 15c2 1 3 3 3 6",
  sheet: "M8 4H5v18h14V4h-3M8 2h8v4H8zM9 11h6M9 16h6",
  sliders: "M4 6h16M4 12h16M4 18h16M9 3v6M16 9v6M8 15v6",
  flag: "M5 22V3M5 4h15l-4 5 4 5H5",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12H9",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M5 5l14 14M19 5L5 19",
  plus: "M12 4v16M4 12h16",
  more: "M5 11v2M12 11v2M19 11v2",
  cone: "M10 3h4l5 17H5zM2 20h20M7.500 12h9",
  replay: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l4 2",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);
