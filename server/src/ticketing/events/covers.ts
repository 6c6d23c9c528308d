import type { Album } from '../../core/uploads/album';

export const COVERS: Album = { folder: 'uploads/eventsImage', formats: ['png', 'jpg'] };
