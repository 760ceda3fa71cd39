// The terms of shot sentences as a user is shown them, each in its usual spelling.
#include "auteur/sentence.hpp"

namespace auteur {
namespace {

constexpr auto glossary = std::to_array<Term>({
    {"size", "ECU", "Extreme close-up: the eyes and the mouth."},
    {"size", "BCU", "Big close-up: the head."},
    {"size", "CU", "Close-up: the head and the shoulders."},
    {"size", "MCU", "Medium close-up: from the chest up."},
    {"size", "MS", "Medium shot: from the waist up."},
    {"size", "MLS", "Medium long shot: from the knees up."},
    {"size", "FS", "Full shot: the whole body."},
    {"size", "LS", "Long shot: the body fills half the frame."},
    {"size", "ELS", "Extreme long shot: the body fills a quarter of the frame."},
    {"size", "two shot", "A medium shot that widens until two subjects fit."},
    {"size", "three shot", "A medium long shot that widens until three subjects fit."},
    {"size", "master", "A full shot that widens until everyone fits."},
    {"size", "establishing shot", "An extreme long shot."},
    {"viewpoint", "high angle", "The camera looks down."},
    {"viewpoint", "low angle", "The camera looks up."},
    {"viewpoint", "POV", "Through someone's eyes, as in \"POV ann on bob\"."},
    {"viewpoint", "OTS", "Over someone's shoulder, as in \"OTS ann on bob\"."},
    {"profile", "front", "The subject faces the camera."},
    {"profile", "3/4 left", "The camera sees the subject's face and left side."},
    {"profile", "left", "The camera sees the subject's left side."},
    {"profile", "3/4 backleft", "The camera sees the subject's back and left side."},
    {"profile", "back", "The camera is behind the subject."},
    {"profile", "3/4 backright", "The camera sees the subject's back and right side."},
    {"profile", "right", "The camera sees the subject's right side."},
    {"profile", "3/4 right", "The camera sees the subject's face and right side."},
    {"place", "screenleft", "The subject is on the left third of the frame."},
    {"place", "screencenter", "The subject is in the middle of the frame."},
    {"place", "screenright", "The subject is on the right third of the frame."},
    {"place", "screen top", "The subject's eyes are high in the frame."},
    {"place", "screen bottom", "The subject's eyes are on the lower third of the frame."},
    {"place", "in foreground", "The subject is nearer than the others."},
    {"place", "in background", "The subject is farther than the others."},
    {"lens", "50mm", "A lens, from 8mm to 1200mm. The camera moves to get the size."},
    {"lens", "focus on", "Names the subject that is sharp."},
    {"move", "then pan to", "The camera turns to a new picture, and keeps its place."},
    {"move", "then zoom in to", "The lens narrows to a closer size."},
    {"move", "then zoom out to", "The lens widens to a wider size."},
    {"move", "then dolly in to", "The camera travels to a closer size."},
    {"move", "then dolly out to", "The camera travels to a wider size."},
    {"move", "then crane up to", "The camera rises to a new picture."},
    {"move", "then crane down to", "The camera sinks to a new picture."},
    {"move", "then hold", "The camera is locked off."},
    {"opening", "dissolve to", "The shot is mixed in over the last one."},
    {"opening", "fade in to", "The shot comes up from black."},
    {"opening", "dolly with", "The camera travels with its subject."},
    {"opening", "pan with", "The camera keeps its place, and turns with its subject."},
});

}  // namespace

std::span<const Term> sentence_terms() { return glossary; }

}  // namespace auteur
