export { BlogImage } from './blog-image';
export { Carousel } from './carousel';
export { Prose } from './prose';
