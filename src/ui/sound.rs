//! Short chimes, made on the spot. With no sound device they are dropped in silence.

use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::app::services::Sound;

const RATE: u32 = 44_100;

/// Each note as semitones above A4, when it starts and how long it rings, in seconds.
fn notes(sound: Sound) -> Vec<(i8, f32, f32)> {
    const PENTATONIC: [i8; 9] = [3, 5, 7, 10, 12, 15, 17, 19, 22];
    match sound {
        Sound::Pick => vec![(10, 0.0, 0.06)],
        Sound::Match(chain) => {
            let note = PENTATONIC[(chain.saturating_sub(1) as usize).min(PENTATONIC.len() - 1)];
            vec![(note, 0.0, 0.18), (note + 7, 0.06, 0.24)]
        }
        Sound::Refuse => vec![(-12, 0.0, 0.1), (-14, 0.07, 0.13)],
        Sound::Shuffle => (0..6).map(|step| (PENTATONIC[step * 4 % 7], step as f32 * 0.04, 0.08)).collect(),
        Sound::Win => vec![(3, 0.0, 0.3), (7, 0.11, 0.3), (10, 0.22, 0.3), (15, 0.33, 0.7), (19, 0.33, 0.7)],
        Sound::Lose => vec![(-2, 0.0, 0.25), (-6, 0.16, 0.25), (-9, 0.32, 0.45)],
    }
}

pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let notes = notes(sound);
    let length = notes.iter().map(|&(_, start, ring)| start + ring).fold(0.0, f32::max);
    let level = |time: f32, &(semitones, start, ring): &(i8, f32, f32)| {
        let since = (time - start).clamp(0.0, ring);
        let phase = TAU * 440.0 * (f32::from(semitones) / 12.0).exp2() * since;
        // A short rise and a fall to nothing leave no click at either end.
        0.17 * (since / 0.004).min(1.0) * (1.0 - since / ring).powi(3) * (phase.sin() + 0.25 * (2.0 * phase).sin())
    };
    (0..(length * RATE as f32) as u32)
        .map(|index| notes.iter().map(|note| level(index as f32 / RATE as f32, note)).sum())
        .collect()
}

#[cfg(target_os = "linux")]
fn serve(sounds: &Receiver<Sound>) -> Option<()> {
    use pulseaudio::{AsPlaybackSource, Client, protocol};

    let client = Client::from_env(c"Mazelink").ok()?;
    for sound in sounds {
        let mut bytes = samples(sound).into_iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes());
        let fill =
            move |buffer: &mut [u8]| buffer.iter_mut().zip(&mut bytes).map(|(place, byte)| *place = byte).count();
        let sample_spec =
            protocol::SampleSpec { format: protocol::SampleFormat::S16Le, channels: 1, sample_rate: RATE };
        // A short buffer, or the server would hold each chime back.
        let buffer_attr = protocol::stream::BufferAttr { target_length: RATE / 25 * 2, ..Default::default() };
        let flags = protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() };
        let params = protocol::PlaybackStreamParams {
            sample_spec,
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr,
            flags,
            ..Default::default()
        };
        let stream = pollster::block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        std::thread::spawn(move || pollster::block_on(stream.play_all()));
    }
    Some(())
}

/// Ends when the device goes, and after a silence, so that the next sound finds the device that is in use by then.
#[cfg(any(windows, target_os = "macos"))]
fn serve(sounds: &Receiver<Sound>) -> Option<()> {
    const LONGEST_SILENCE: std::time::Duration = std::time::Duration::from_secs(10);
    let (report, faults) = mpsc::channel();
    let on_fault = move |_| report.send(()).unwrap_or_default();
    let device = rodio::DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_fault);
    let mut sink = device.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    while let Ok(sound) = sounds.recv_timeout(LONGEST_SILENCE)
        && faults.try_recv().is_err()
    {
        sink.mixer().add(rodio::buffer::SamplesBuffer::new(1.try_into().ok()?, RATE.try_into().ok()?, samples(sound)));
    }
    Some(())
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn serve(_: &Receiver<Sound>) -> Option<()> {
    None
}

pub(super) struct Speaker {
    is_real: bool,
    sounds: Option<SyncSender<Sound>>,
}

impl Speaker {
    pub(super) fn new(is_real: bool) -> Self {
        Self { is_real, sounds: None }
    }

    /// The device is opened on first use, on a thread of its own, and again if it has gone away.
    pub(super) fn play(&mut self, sound: Sound) {
        let is_gone =
            |sounds: &SyncSender<Sound>| matches!(sounds.try_send(sound), Err(mpsc::TrySendError::Disconnected(_)));
        if self.is_real && self.sounds.as_ref().is_none_or(is_gone) {
            let (sounds, queue) = mpsc::sync_channel(4);
            let _ = sounds.try_send(sound);
            std::thread::spawn(move || serve(&queue));
            self.sounds = Some(sounds);
        }
    }
}
