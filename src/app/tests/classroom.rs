use super::*;
use crate::app::class::ClassAction;
use crate::app::design::DesignAction;
use crate::app::maze::MazeAction;
use crate::app::watch::figure::{FigureForm, FigureKind};
use crate::app::watch::{Prediction, TimelineAction};
use crate::classroom::grading::Grade;
use crate::classroom::reports::Ruling;
use crate::link::Search;
use crate::maze::{Algorithm, Moves, Textbook};

impl Rig {
    fn prediction(&self) -> &Prediction {
        self.app.tabs().playback().unwrap().prediction.as_ref().unwrap()
    }

    fn mistake(&self) -> Option<String> {
        self.prediction().mistake.as_ref().map(|(why, _)| why.to_string())
    }

    /// Each step's line of pseudocode and its sentence.
    fn steps(&mut self) -> Vec<(String, String)> {
        let mut steps = Vec::new();
        for number in 1..=self.app.tabs().timeline().unwrap().last {
            self.send(TimelineAction::Seek(number));
            let lane = &self.app.tabs().playback().unwrap().lanes[0];
            let step = lane.record.step_shown().unwrap();
            let line = lane.script.lines().into_iter().find(|line| line.carries_out(step.note.event())).unwrap().text;
            steps.push((
                line,
                lane.subject.sentence(step.note, step.bearing, self.app.settings().notation()).to_string(),
            ));
        }
        steps
    }
}

#[test]
fn a_saved_lesson_reopens_with_its_search_order_moves_and_notation() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    let path = folder.path().join("lesson.ron");
    rig.send(MazeAction::Follow(Textbook::HorowitzSahni));
    rig.run(&[Command::SaveAs]);
    rig.pick(&path);

    let mut other = Rig::new();
    other.send(MazeAction::SetAlgorithm(Algorithm::Bfs));
    other.send(FileAction::Open(path));
    assert_eq!(
        (other.app.settings().lesson(), other.maze().moves()),
        (Textbook::HorowitzSahni.lesson(), Moves::EightAny)
    );
}

#[test]
fn a_wrong_prediction_is_told_why_and_the_score_comes_at_the_end() {
    let mut rig = Rig::new();
    rig.send(Setting::Algorithm(crate::maze::Algorithm::Dfs));
    rig.paste("S..#\n.###\n...G");
    rig.run(&[Command::Watch, Command::Predict]);
    rig.click(1, 0);
    assert_eq!(rig.mistake().unwrap(), "It tries right before down.");
    rig.run(&[Command::Right, Command::Act]);
    assert_eq!(rig.mistake(), None);
    rig.click(0, 3);
    assert_eq!(rig.mistake().unwrap(), "From there, right is wall.");
    rig.run(&[Command::Pop, Command::Pop]);
    assert_eq!(rig.mistake().unwrap(), "A direction is still open, so it does not pop yet.");
    (0..4).for_each(|col| rig.click(2, col));
    assert_eq!((rig.prediction().is_over, rig.prediction().right, rig.prediction().asked), (true, 6, 9));
}

#[test]
fn presenting_opens_paused_and_escape_leaves_one_thing_at_a_time() {
    let mut rig = Rig::new();
    rig.run(&[Command::Present]);
    rig.wait(5);
    assert!(rig.app.is_presenting() && rig.app.tabs().timeline().unwrap().step() == 1);
    rig.run(&[Command::Back]);
    assert!(!rig.app.is_presenting() && rig.app.tabs().scene() == Scene::Watching);
}

#[test]
fn a_cost_that_improves_is_a_step_of_its_own() {
    let mut rig = Rig::new();
    rig.paste("S.#\n.9G");
    rig.send(MazeAction::SetMoves(Moves::Eight));
    rig.send(MazeAction::Watch(vec![crate::maze::Lesson::of(Algorithm::Dijkstra)]));
    let improving: Vec<_> = rig.steps().into_iter().filter(|(line, _)| line.starts_with("lower g")).collect();
    assert_eq!(improving.len(), 1);
    assert!(improving[0].1.contains("(1,1) costs 10 and no longer 12.7"), "{improving:?}");
}

#[test]
fn the_words_of_a_link_search_give_its_heading_and_turns_and_the_tutorial_gets_no_second_ring() {
    for search in [Search::Dfs, Search::Bfs] {
        let mut rig = Rig::new();
        rig.send(FileAction::NewBoard(NewBoard::Example(Example::Tutorial)));
        rig.send(DesignAction::SetSearch(search));
        [(2, 2), (2, 4)].into_iter().for_each(|(row, col)| rig.click(row, col));
        rig.run(&[Command::Watch]);
        let steps = rig.steps();
        assert!(steps.iter().all(|(_, sentence)| !sentence.contains("-1") && !sentence.contains("10")), "{steps:?}");
        let (line, sentence) = steps.last().unwrap();
        assert!(
            line.contains("line") && sentence.contains("they link. Heading") && sentence.ends_with("2 turns."),
            "{sentence}"
        );
    }
}

#[test]
fn a_dropped_folder_is_marked_and_a_ruling_outlasts_the_window() {
    let [class, data] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::fs::write(class.path().join("ann.txt"), "No path").unwrap();
    let mut rig = Rig::keeping(Some(data.path()));
    rig.send(Input::Drop(vec![class.path().to_owned()]));
    rig.send(ClassAction::PasteAnswer("14".to_owned()));
    let Some(Modal::Class(Sitting::Grading(grading, _))) = rig.app.modal() else { panic!("no grading is showing") };
    let grades: Vec<Grade> =
        grading.students.iter().map(|student| student.result.as_ref().unwrap().0.grade()).collect();
    assert_eq!(grades, [Grade::Wrong, Grade::Right]);
    let ruling = Ruling { grade: Some(Grade::Right), remark: "=fine".to_owned() };
    rig.send(ClassAction::Rule(grading.students[0].id.clone(), ruling));
    rig.app.shut_down();

    let mut later = Rig::keeping(Some(data.path()));
    later.run(&[Command::Grade]);
    [ClassAction::Grade, ClassAction::ExportMarks].into_iter().for_each(|action| later.send(action));
    later.pick(&data.path().join("marks"));
    let marks = std::fs::read_to_string(data.path().join("marks.csv")).unwrap();
    assert!(marks.contains("ann.txt,right,0,1,wrong,") && marks.ends_with(",'=fine\n"), "{marks}");
}

#[test]
fn a_choice_that_ties_with_the_heap_s_is_right() {
    let mut rig = Rig::new();
    rig.paste("S..\n...\n..G");
    rig.send(MazeAction::Watch(vec![crate::maze::Lesson::of(Algorithm::Dijkstra)]));
    rig.run(&[Command::Predict]);
    [(0, 0), (1, 0)].into_iter().for_each(|(row, col)| rig.click(row, col));
    assert_eq!((rig.mistake(), rig.prediction().right), (None, 2));
    rig.click(0, 2);
    assert!(rig.mistake().is_some());
}

#[test]
fn the_clicker_goes_on_from_one_lesson_to_the_next_in_the_order_of_their_numbers() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    let paths = [("10.ron", "S..G"), ("9.ron", "S.G")].map(|(name, drawing)| {
        std::fs::write(folder.path().join(name), drawing.parse::<Maze>().unwrap().to_ron()).unwrap();
        folder.path().join(name)
    });
    rig.send(Input::Drop(paths.into()));
    for (commands, cols) in [(&[][..], 3), (&[Command::ToEnd, Command::StepForward], 4), (&[Command::StepBack], 3)] {
        rig.run(commands);
        assert_eq!((rig.app.is_presenting(), rig.maze().size().cols()), (true, cols));
    }
}

#[test]
fn export_gives_the_step_that_is_showing_and_the_tree_grows_with_it() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    rig.paste("S.\n.#\n.G");
    rig.send(MazeAction::Watch(vec![crate::maze::Lesson::of(Algorithm::Bfs)]));
    rig.send(TimelineAction::Seek(3));
    let tree = rig.app.tabs().playback().unwrap().lanes[0].tree();
    assert_eq!(
        tree.nodes.iter().map(|node| (node.depth, node.across)).collect::<Vec<_>>(),
        [(0, 0.5), (1, 0.0), (1, 1.0)]
    );
    rig.run(&[Command::Export]);
    let Some(Modal::Dialog(Dialog::Figure(form))) = rig.app.modal() else { panic!("no dialog") };
    let form = FigureForm { kind: FigureKind::Svg, ..form.clone() };
    rig.send(AppAction::CloseDialog);
    rig.send(FileAction::ExportFigure(form));
    rig.pick(&folder.path().join("step"));
    let figure = std::fs::read_to_string(folder.path().join("step.svg")).unwrap();
    assert!(figure.contains(">3 / ") && figure.contains("Queue, front first: 2"), "{figure}");
}
