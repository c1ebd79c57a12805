//! Keeps the app's snapshot in the last sectors of flash.

use core::ops::Range;

use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_rp::flash::{Blocking, ERASE_SIZE, Flash};
use embassy_rp::{Peri, peripherals::FLASH};
use embedded_storage_async::nor_flash::NorFlash;
use pixel_puzzles::{App, snapshot_capacity};
use sequential_storage::Error;
use sequential_storage::cache::{Cache, CacheImpl};
use sequential_storage::map::{MapConfig, MapStorage};

const FLASH_SIZE: usize = 2048 * 1024;
const CAPACITY: usize = snapshot_capacity(crate::SLOTS);

/// The largest item: a sector, less its two marks and the item's header. Buffers for reading have
/// this size and not `CAPACITY`, as earlier firmware may have had more slots or more games.
const LARGEST: usize = ERASE_SIZE - 2 - 8;
const _: () = assert!(CAPACITY <= LARGEST, "a save outgrows a sector: lower SLOTS");

/// Four sectors each, in the flash that memory.x leaves free. An erase that is cut short can leave
/// a sector looking like the newest, which hides the save; the other copy then still has one.
const COPIES: [Range<u32>; 2] = [0x1f_8000..0x1f_c000, 0x1f_c000..0x20_0000];

pub struct Storage(BlockingAsync<Flash<'static, FLASH, Blocking, FLASH_SIZE>>);

impl Storage {
    pub fn new(flash: Peri<'static, FLASH>) -> Self {
        Self(BlockingAsync::new(Flash::new_blocking(flash)))
    }

    pub async fn load(&mut self, app: &mut App<'_>) {
        let mut buffer = [0; LARGEST];
        for copy in COPIES {
            if let Ok(Some(bytes)) = self.map(copy).fetch_item(&mut buffer, &()).await {
                app.restore(bytes).ok(); // on an error the player sees a notice
                return;
            }
        }
    }

    pub async fn save(&mut self, app: &mut App<'_>) {
        let (mut snapshot, mut buffer) = ([0; CAPACITY], [0; LARGEST]);
        let Ok(bytes) = app.snapshot(&mut snapshot) else {
            return app.saved(false);
        };
        let mut stored = true;
        for copy in COPIES {
            let mut map = self.map(copy);
            let mut result = map.store_item(&mut buffer, &(), &bytes).await;
            // What other firmware left in these sectors can be beyond repair.
            if matches!(result, Err(Error::Corrupted { .. })) && map.erase_all().await.is_ok() {
                result = map.store_item(&mut buffer, &(), &bytes).await;
            }
            stored &= result.is_ok();
        }
        app.saved(stored);
    }

    /// A map with one key, `()`.
    fn map(&mut self, range: Range<u32>) -> MapStorage<(), impl NorFlash, impl CacheImpl<()>> {
        MapStorage::new(&mut self.0, MapConfig::new(range), Cache::new_uncached())
    }
}
