//! What only JavaScript can do. `site/app/page.js` does it.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  now(): number;
  put(x: number, y: number, width: number, rgba: Uint8ClampedArray<ArrayBuffer>): void;
  load(place: number): Uint8Array | undefined;
  store(place: number, snapshot: Uint8Array): void;
  choose_file(): void;
  choose_save(): void;
  download(snapshot: Uint8Array<ArrayBuffer>): void;
  copy(text: string): void;
  share(fragment: string): void;
  forget_link(): void;
  toggle_full_screen(): void;
  vibrate(): void;
}";

// None of these may call the session before it returns, or keep a slice that it is lent.
#[wasm_bindgen]
extern "C" {
    /// The page around the games.
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    /// Milliseconds, wrapping.
    #[wasm_bindgen(method)]
    pub fn now(this: &Page) -> u32;

    #[wasm_bindgen(method)]
    pub fn put(this: &Page, x: i32, y: i32, width: u32, rgba: Clamped<&[u8]>);

    /// Fails if storage is forbidden.
    #[wasm_bindgen(method, catch)]
    pub fn load(this: &Page, place: u32) -> Result<Option<Vec<u8>>, JsValue>;

    /// Fails if storage is forbidden or full.
    #[wasm_bindgen(method, catch)]
    pub fn store(this: &Page, place: u32, snapshot: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    pub fn choose_file(this: &Page);

    #[wasm_bindgen(method)]
    pub fn choose_save(this: &Page);

    #[wasm_bindgen(method)]
    pub fn download(this: &Page, snapshot: &[u8]);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);

    /// Copies the page's address, with this fragment.
    #[wasm_bindgen(method)]
    pub fn share(this: &Page, fragment: &str);

    /// Takes the fragment off the page's address.
    #[wasm_bindgen(method)]
    pub fn forget_link(this: &Page);

    #[wasm_bindgen(method)]
    pub fn toggle_full_screen(this: &Page);

    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Page);
}
