import js from '@eslint/js';

// Undefined names are left to tsc, which knows Node's.
export default [js.configs.recommended, { rules: { 'no-undef': 'off', eqeqeq: 'error' } }];
