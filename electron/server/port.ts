export const USUAL_PORT = 6330;
