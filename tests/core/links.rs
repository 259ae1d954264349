//! Links, typed values and limits.

use crate::support::*;
use posterior_lab::experiments::engine::{Panel, list, run};

fn refusal(link: &str) -> String {
    run(link).err().unwrap_or_else(|| panic!("{link} was accepted")).message
}

#[test]
fn every_spelling_of_a_link_gives_one_report() {
    let plain = report("ranks?width=0.6&seed=7");
    for link in [
        "https://example.org/lab/index.html?utm=1#/ranks?seed=7&width=0.6",
        "#/ranks?v=1&width=2&seed=7&width=0.6&view=embed",
        " /ranks/?width=0%2C6&seed=7&bins=AUTO&model=Normal& ",
        "#/?width=6e-1&seed=+7&sims=4,000&shift=−0",
    ] {
        assert_eq!(report(link), plain, "{link}");
    }
}

#[test]
fn bad_links_name_the_setting_and_its_range() {
    for (link, wanted) in [
        ("ranks?width=0", "width must be a number from 0.05 to 20"),
        ("ranks?width=NaN", "width must be a number"),
        ("ranks?width", "width must be a number"),
        ("ranks?width=1,500", "Write 1500 or 1.5:"),
        ("ranks?sims=4.000", "Write 4000 or 4:"),
        ("ranks?sims=200001", "sims must be a whole number from 1 to 200,000"),
        ("ranks?sims=10.5", "sims must be a whole number"),
        ("ranks?draws=10000", "draws must be a whole number from 1 to 9,999"),
        ("ranks?sims=200000&draws=251", "at most 50,000,000"),
        ("ranks?seed=4294967296", "from 0 to 4,294,967,295"),
        ("ranks?draws=5&bins=7", "bins must be from 2 to 6"),
        ("ranks?widht=1", "no setting “widht”"),
        ("ranks?a=3", "a is a setting of model=beta-binomial"),
        ("ranks?model=gamma", "normal or beta-binomial"),
        ("ranks?v=2", "format “2”"),
        ("ranks?view=poster", "embed or present"),
        ("ranks?pin=joint", "pin cannot be read"),
        ("rank", "Choose ranks"),
        ("joint?rho=1", "rho must be a number from −0.99 to 0.99"),
        ("known-answer?y=21", "y must be from 0 to n"),
        ("known-answer?model=normal&bug=no-jacobian", "bug in the normal model must be"),
        ("known-answer?a=1&y=0&bug=no-jacobian", "no proper posterior"),
    ] {
        assert!(refusal(link).contains(wanted), "{link}: {}", refusal(link));
    }
    assert!(!refusal(&format!("ranks?width=a%0A{}", "b".repeat(999))).contains(['\n']));
}

#[test]
fn a_setting_without_effect_is_named() {
    assert!(
        report("known-answer?sampler=exact&step=1")["unchecked"]
            .to_string()
            .contains("step has no effect")
    );
}

#[test]
fn copied_links_spell_everything_out_and_mean_the_same() {
    let link = Panel::open("ranks?prior-sd=2").full_link;
    assert!(link.starts_with("ranks?v=1&width=1&shift=0&fit-prior-sd=auto&"));
    for preset in list().into_iter().flat_map(|experiment| experiment.presets) {
        let panel = Panel::open(preset.link);
        assert_eq!(report(&panel.full_link), report(preset.link));
        assert!(panel.presets.iter().any(|button| button.name == preset.name && button.pressed));
    }
}

#[test]
fn a_damaged_link_keeps_what_can_be_read() {
    let panel = Panel::open("joint?width=wide&shift=0.5&colour=red");
    assert_eq!((panel.link.as_str(), panel.problems.len()), ("joint?shift=0.5", 2));
    assert_eq!(Panel::open("nowhere?width=2").link, "ranks");
    assert_eq!(Panel::open("joint?v=2&width=2").link, "joint");
}
