import type { Album } from '../uploads/album';

export const LOGOS: Album = { folder: 'uploads/clubLogo', formats: ['png', 'jpg'] };
