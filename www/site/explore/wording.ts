// The page's wording, kept apart from the element's so that embeds do not download it.

export const copyLink = "Copy link";
export const copyEmbed = "Copy embed code";
export const saveImage = "Save image";
export const copyCode = "Copy";
export const listing = "Python solution";
export const damagedLink =
  "This link is damaged or cut short. The page shows as much of it as can be read.";
export const newerLink =
  "This link is damaged, or comes from a newer version. The page shows as much of it as can be read.";
export const view = "View";
export const copyFrame = "Copy iframe code";
export const download = "Download the script";
export const forAuthors = "For your own site:";
export const guide = "a guide";
export const licences = "Its licences";
export const saveFromTab = "If it opens in a new tab, save it from there.";
export const localAddress =
  "These name an address that works only on this computer. Put your own site's in its place.";
