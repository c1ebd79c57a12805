// The site that most tests share, and the browser that visits it.
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { serve, setting } from './server.js';

export { serve, setting };

export const site = await serve();
export const browser = await chromium.launch({
  executablePath: setting('CHROMIUM'),
  args: ['--disable-gpu', '--disable-quic'],
});
after(async () => {
  await browser.close();
  site.stop();
});
