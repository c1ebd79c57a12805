import js from '@eslint/js';

// Undefined names are left to tsc, which knows the browser's and Node's.
export default [
  { ignores: ['target'] },
  js.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
];
