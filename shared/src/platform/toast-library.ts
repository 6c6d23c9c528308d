// Named one by one, so that the rest of the library is left out of the script.
export { toast, ToastContainer } from 'react-toastify/unstyled';
