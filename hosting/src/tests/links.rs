use super::*;

fn sudoku(grid: &str) -> String {
    format!("#sudoku={grid}")
}

#[test]
fn a_link_stays_only_while_it_is_asked_about_or_played() {
    let mut tab = Disk::default().open();
    tab.follow("#sudoku=123");
    assert!(!tab.platform.has_link, "broken");
    tab.click("ok");

    tab.follow(&sudoku(&nearly(2)));
    tab.fill(1);
    tab.click("menu");
    assert!(tab.platform.has_link, "paused");
    tab.click("home");
    assert!(!tab.platform.has_link, "left behind");

    tab.follow(&sudoku(PUZZLE));
    assert!(tab.platform.has_link, "asked about");
    tab.click("back");
    assert!(!tab.platform.has_link, "declined");

    tab.follow(&sudoku(&nearly(2)));
    assert!(tab.platform.has_link && tab.cells().starts_with("50"));
    tab.fill(2);
    assert!(!tab.platform.has_link, "won");
}

#[test]
fn a_field_without_a_first_cell_is_resumed_by_its_link() {
    let mut tab = Disk::default().open();
    let link = FIELD.replace("r2c2-", "");
    tab.follow(&link);
    tab.click("cell:2,2");
    tab.wait(4000);
    tab.follow(&link);
    let situation = tab.app.situation();
    assert_eq!((situation.is_asking, situation.ms), (false, 4000));
}
