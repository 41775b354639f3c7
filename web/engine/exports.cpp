#include "web/engine/exports.hpp"

#include <exception>
#include <new>
#include <payjump/error.hpp>
#include <string>

#include "app/request/json_request.hpp"
#include "io/read/source.hpp"

namespace payjump::web {
namespace {

class Page final : public app::FrontEnd {
 public:
  using Progress = void (*)(double, double);
  using Piece = void (*)(const char*);

  Page(Progress progress, Piece piece) : progress_(progress), piece_(piece) {}

  void write_piece(const io::Value& piece) const override {
    io::Output out;
    write(out, piece);
    piece_(out.take().c_str());
  }

  [[nodiscard]] bool is_page() const override { return true; }

  // It never stops a run: the page cancels by ending the worker.
  [[nodiscard]] std::function<bool(const SamplingProgress&)> observer() const override {
    return [this](const SamplingProgress& run) {
      progress_(run.seconds, run.seconds_left);
      return true;
    };
  }

 private:
  Progress progress_;
  Piece piece_;
};

template <class Answer>
const char* reply_or_refusal(const Answer& answer) {
  static std::string json;
  try {
    json = answer();
  } catch (const InvalidInput& refusal) {
    json = app::refusal_in_json(refusal);
  } catch (const std::bad_alloc&) {
    json = app::refusal_in_json(TooLarge("the browser has too little memory for this"));
  } catch (const std::exception& failure) {
    json = app::refusal_in_json(InvalidInput(failure.what()));
  }
  return json.c_str();
}

}  // namespace
}  // namespace payjump::web

const char* page_answer(const char* command, const char* settings,
                        void (*progress)(double seconds, double seconds_left),
                        void (*piece)(const char* json)) {
  using namespace payjump;
  static app::LastReading last;
  return web::reply_or_refusal([&] {
    return app::answer_in_json(command, settings, std::nullopt, web::Page(progress, piece), &last);
  });
}

const char* page_decode(const char* name, const char* bytes, int size, const char* encoding) {
  constexpr std::size_t kMostBytes = 16 << 20;
  using namespace payjump;
  return web::reply_or_refusal([&] {
    const auto named = *encoding == '\0' ? std::nullopt : std::optional<std::string>(encoding);
    const io::Source source = io::source_of(name, std::string(bytes, size), named, kMostBytes);
    io::Sheet keys;
    keys.set({"result"}, source.text);
    return io::in_json(std::move(keys).record());
  });
}
