// Plays the session's sounds.

/** An audio device that is left open keeps the page at work, and a phone awake. @type {AudioContext | undefined} */
let audio;
/** @type {AudioBufferSourceNode | undefined} */
let playing;

/** @type {import('./host.js').Page['play']} */
export function play(samples, rate) {
  const context = (audio ??= new AudioContext());
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  playing?.stop();
  const source = (playing = new AudioBufferSourceNode(context, { buffer }));
  source.connect(context.destination);
  source.onended = () => source === playing && context.suspend();
  source.start();
  context.resume();
}
