//! What each control and preset does to a link.

use posterior_lab::experiments::engine::{Action, Panel, list, run};

fn set(name: &str, text: &str) -> Action {
    Action::Set { name: name.into(), text: text.into() }
}

fn preset(name: &str) -> Action {
    Action::Preset { name: name.into() }
}

fn after(link: &str, actions: &[Action]) -> Panel {
    let edit = |panel: Panel, action| Panel::edit(&panel.link, panel.refused, action).unwrap();
    actions.iter().fold(Panel::open(link), edit)
}

fn refused(panel: &Panel) -> Vec<(&str, &str)> {
    panel.refused.iter().map(|each| (each.name.as_str(), each.text.as_str())).collect()
}

#[test]
fn an_empty_box_restores_the_default() {
    assert_eq!(after("joint?fit-rho=0.1&seed=3", &[set("fit-rho", " ")]).link, "joint?seed=3");
}

#[test]
fn a_new_model_keeps_what_means_the_same_in_it() {
    for (link, model, wanted) in [
        ("ranks?width=2&sigma=3&n=9", "beta-binomial", "ranks?width=2&model=beta-binomial"),
        ("known-answer?bug=no-prior", "normal", "known-answer?bug=no-prior&model=normal"),
        ("known-answer?bug=no-jacobian", "normal", "known-answer?model=normal"),
        ("chain-ranks?sampler=hmc", "normal", "chain-ranks?model=normal&sampler=hmc"),
        ("chain-ranks?sampler=hmc", "discrete", "chain-ranks?model=discrete"),
    ] {
        assert_eq!(after(link, &[set("model", model)]).link, wanted);
    }
}

#[test]
fn values_that_limit_each_other_can_be_typed_in_either_order() {
    for (link, [first, second], wanted) in [
        ("known-answer", [("y", "45"), ("n", "100")], "known-answer?y=45&n=100"),
        ("known-answer", [("n", "5"), ("y", "3")], "known-answer?y=3&n=5"),
        ("ranks?draws=9", [("bins", "50"), ("draws", "99")], "ranks?bins=50"),
        ("nested", [("steps", "1500"), ("live", "100")], "nested?live=100&steps=1500"),
        (
            "known-answer?y=0&a=1",
            [("bug", "no-jacobian"), ("y", "3")],
            "known-answer?bug=no-jacobian&y=3&a=1",
        ),
    ] {
        let waiting = after(link, &[set(first.0, first.1)]);
        assert_eq!((waiting.link.as_str(), refused(&waiting)), (link, vec![first]));
        let done = after(link, &[set(first.0, first.1), set(second.0, second.1)]);
        assert_eq!((done.link.as_str(), refused(&done)), (wanted, vec![]));
    }
}

#[test]
fn a_refused_value_waits_with_a_fresh_reason_and_holds_up_no_other() {
    let edits = [set("a", "x"), set("y", "45"), set("n", "30"), Action::Pin, preset("hmc")];
    let panel = after("known-answer", &edits);
    assert_eq!(panel.run_link, "known-answer?sampler=hmc&n=30");
    assert_eq!(refused(&panel), [("a", "x"), ("y", "45")]);
    assert!(panel.refused[1].message.contains("which is 30"));
}

#[test]
fn a_refused_value_goes_when_it_is_replaced_or_its_control_goes() {
    for end in [set("y", "8"), set("model", "normal"), preset("tiny-step"), Action::Reset] {
        assert_eq!(refused(&after("known-answer", &[set("y", "45"), end])), []);
    }
    assert_eq!(refused(&after("known-answer", &[set("step", "0"), set("sampler", "exact")])), []);
    let normal = after("known-answer", &[set("n", "5"), set("model", "normal")]);
    assert_eq!(normal.link, "known-answer?model=normal");
}

#[test]
fn a_refusal_has_the_labels_on_the_page_and_the_names_in_a_link() {
    for (link, name, text, on_page, in_link) in [
        (
            "known-answer?",
            "y",
            "45",
            "Successes must be from 0 to Trials,",
            "y must be from 0 to n,",
        ),
        (
            "known-answer?",
            "a",
            "`n`",
            "Prior a must be a number from 0.05 to 1,000, not “`n`”",
            "a in",
        ),
        (
            "known-answer?y=0&a=1",
            "bug",
            "no-jacobian",
            "No Jacobian needs Prior a + Successes",
            "bug=",
        ),
        ("ranks?draws=5", "bins", "7", "Bars must be from 2 to 6 (Draws per fit + 1)", "bins must"),
        (
            "ranks?draws=999",
            "sims",
            "200000",
            "Simulations × Draws per fit must",
            "sims × draws must",
        ),
        (
            "coverage?draws=999",
            "sims",
            "200000",
            "Simulations × Draws per fit must",
            "sims × draws",
        ),
        ("power?", "sims", "200000", "Simulations × Repeats × Draws per fit", "sims × repeats"),
        ("chain-ranks?", "sims", "200000", "Simulations × iterations", "sims × iterations"),
        (
            "nested?",
            "steps",
            "1500",
            "Steps must be from 300 to 1,000, which is 20 × Live",
            "steps",
        ),
        (
            "residuals?",
            "patch",
            "201",
            "Patch shown (0: worst) must be from 0 to Patches",
            "patch ",
        ),
    ] {
        let message = &after(link, &[set(name, text)]).refused[0].message;
        assert!(message.starts_with(on_page), "{message}");
        let message = run(&format!("{link}&{name}={text}")).err().unwrap().message;
        assert!(message.starts_with(in_link), "{message}");
    }
}

#[test]
fn a_preset_gives_its_own_run_whatever_came_before() {
    for experiment in list() {
        let whole_runs = experiment.presets.iter().filter(|each| each.sampler_settings.is_none());
        for next in whole_runs {
            for before in &experiment.presets {
                let edits = [set("seed", "745"), set("alpha", "0.2"), preset(next.name)];
                let wanted = Panel::open(next.link).link;
                assert_eq!(after(before.link, &edits).link, wanted, "after {}", before.link);
            }
        }
    }
}

#[test]
fn a_sampler_preset_keeps_the_model_data_and_bug() {
    for (link, wanted) in [
        (
            "known-answer?bug=no-jacobian&y=45&n=100",
            "known-answer?sampler=hmc&bug=no-jacobian&y=45&n=100",
        ),
        (
            "known-answer?mode=calculator&step=9&model=normal",
            "known-answer?sampler=hmc&model=normal",
        ),
        ("chain-ranks?bug=no-prior&thin=1&seed=3", "chain-ranks?sampler=hmc&bug=no-prior&seed=3"),
        // That model has no HMC.
        ("chain-ranks?model=discrete", "chain-ranks?sampler=hmc"),
    ] {
        assert_eq!(after(link, &[preset("hmc")]).link, wanted);
    }
}

#[test]
fn a_preset_is_pressed_when_pressing_it_would_change_nothing() {
    let pressed = |link| {
        let buttons = Panel::open(link).presets.into_iter();
        buttons.filter(|button| button.pressed).map(|button| button.name).collect::<Vec<_>>()
    };
    assert_eq!(pressed("ranks?seed=745"), ["false-alarm"]);
    assert_eq!(
        pressed("known-answer?model=normal&bug=variance-as-sd"),
        ["metropolis", "hidden-bug"]
    );
    assert!(pressed("ranks?seed=2").is_empty());
}

#[test]
fn a_pin_travels_in_the_link() {
    let edits = [Action::Pin, preset("too-high"), set("width", "2")];
    let moved = Panel::open(&after("ranks?width=0.5&seed=2", &edits).full_link);
    assert_eq!(
        (moved.run_link.as_str(), moved.pin_link.as_deref()),
        ("ranks?width=2&shift=0.5", Some("ranks?width=0.5&seed=2"))
    );
}
