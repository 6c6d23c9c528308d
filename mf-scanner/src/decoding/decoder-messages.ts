/** A QR code in a frame. Its corners are in the frame's pixels. */
export interface FoundCode {
  text: string;
  corners: { x: number; y: number }[];
  frame: { width: number; height: number };
}

/** The worker's answer to a frame. */
export type DecoderReply = { found: FoundCode | undefined } | { failure: string };
