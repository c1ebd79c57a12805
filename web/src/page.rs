//! What only JavaScript can do. `site/app/page.js` does it.

use pixel_puzzles::Feedback;
use pixel_puzzles_hosting::{Platform, sound};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  steady(): number;
  wall(): number;
  zone(): number;
  put(x: number, y: number, width: number, rgba: Uint8ClampedArray<ArrayBuffer>): void;
  load(name: string): Uint8Array | undefined;
  store(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
  read_journal(): Uint8Array;
  append_journal(bytes: Uint8Array): void;
  replace_journal(bytes: Uint8Array): void;
  choose_file(): void;
  choose_save(): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  copy(text: string): void;
  site(): string;
  forget_link(): void;
  toggle_full_screen(): void;
  vibrate(): void;
  play(samples: Float32Array, rate: number): void;
}";

// None of these may call the session before it returns, or keep a slice that it is lent.
#[wasm_bindgen]
extern "C" {
    /// The page around the games.
    #[wasm_bindgen(typescript_type = "Page")]
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn steady(this: &Page) -> u32;

    #[wasm_bindgen(method)]
    fn wall(this: &Page) -> f64;

    #[wasm_bindgen(method)]
    fn zone(this: &Page) -> i32;

    #[wasm_bindgen(method)]
    pub fn put(this: &Page, x: i32, y: i32, width: u32, rgba: Clamped<&[u8]>);

    /// Fails if storage is forbidden.
    #[wasm_bindgen(method, catch)]
    pub fn load(this: &Page, name: &str) -> Result<Option<Vec<u8>>, JsValue>;

    /// Fails if storage is forbidden or full.
    #[wasm_bindgen(method, catch)]
    pub fn store(this: &Page, name: &str, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn remove(this: &Page, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    pub fn read_journal(this: &Page) -> Vec<u8>;

    #[wasm_bindgen(method, catch)]
    pub fn append_journal(this: &Page, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn replace_journal(this: &Page, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    fn choose_file(this: &Page);

    #[wasm_bindgen(method)]
    fn choose_save(this: &Page);

    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    fn site(this: &Page) -> String;

    #[wasm_bindgen(method)]
    fn forget_link(this: &Page);

    #[wasm_bindgen(method)]
    fn toggle_full_screen(this: &Page);

    #[wasm_bindgen(method)]
    fn vibrate(this: &Page);

    #[wasm_bindgen(method)]
    fn play(this: &Page, samples: &[f32], rate: u32);
}

/// The page as a [`Platform`].
pub(crate) struct Tab(pub Page);

impl Platform for Tab {
    fn steady_ms(&self) -> u32 {
        self.0.steady()
    }

    fn wall_ms(&self) -> i64 {
        self.0.wall() as i64
    }

    fn zone_seconds(&self) -> i32 {
        self.0.zone()
    }

    fn choose_file(&mut self) {
        self.0.choose_file();
    }

    fn toggle_full_screen(&mut self) {
        self.0.toggle_full_screen();
    }

    fn copy(&mut self, text: String) {
        self.0.copy(&text);
    }

    fn site(&self) -> String {
        self.0.site()
    }

    fn feel(&mut self, feedback: Feedback) {
        if feedback == Feedback::Flag {
            self.0.vibrate();
        }
    }

    fn play(&mut self, samples: Vec<f32>) {
        self.0.play(&samples, sound::RATE);
    }

    fn choose_save(&mut self) {
        self.0.choose_save();
    }

    fn download(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.download(name, &bytes);
    }

    fn forget_link(&mut self) {
        self.0.forget_link();
    }
}
