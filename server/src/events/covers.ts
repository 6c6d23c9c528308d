import type { Album } from '../images/album';

export const COVERS: Album = { folder: 'uploads/eventsImage', formats: ['png', 'jpg'] };
