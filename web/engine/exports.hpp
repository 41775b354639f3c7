#pragma once

// What the page's worker calls. Each returns JSON that lasts until the next call: a reply as
// app::answer_in_json gives it, or a refusal.

extern "C" {

/// Answers a command, with its report's details. `progress` hears of long work as it goes, and
/// `piece` gets the JSON of each piece of its result that is ready before the whole.
const char* page_answer(const char* command, const char* settings,
                        void (*progress)(double seconds, double seconds_left),
                        void (*piece)(const char* json));

/// The text of a file's bytes. `encoding` is empty if none is named.
const char* page_decode(const char* name, const char* bytes, int size, const char* encoding);
}
