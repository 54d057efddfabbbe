/** The source of a regular expression that matches exactly this text. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
