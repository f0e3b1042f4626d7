// Stands in for the site's router in a packed lesson, which has no other pages. CSS hides such links.
export const withBase = (): string => '#no-page';
