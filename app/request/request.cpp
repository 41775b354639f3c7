#include "app/request/request.hpp"

#include <utility>

#include "io/read/spot_loader.hpp"

namespace payjump::app {

io::SpotLine Handler::load(const Request& request, DiagnosticSink sink) const {
  if (request.command().reads == Command::Reads::nothing) return {};
  return io::load_spot(request.reading(), sink);
}

void Request::declare(Settings& settings) {
  handler_->declare(settings);
  settings.heading("Running");
  auto& formats =
      settings.add("format FORMAT", &format_, "How to write the result, by default as a table")
          .choices;
  formats = {"table", "csv", "json"};
  formats.insert(formats.end(), command_.own_formats.begin(), command_.own_formats.end());
  if (command_.has_long_tables)
    settings.add("all", &all_rows_, "Show every row, not only the top and bottom of a long table");
  settings.add("threads N", &threads_, "The most threads to use, which changes no digit").least = 1;
}

void Request::declare_input(Settings& settings) {
  if (command_.reads != Command::Reads::nothing) declare_spot(settings, reading_);
  if (command_.has_hero) declare_hero(settings, reading_);
}

void Request::settle(Arguments arguments, std::string_view default_format, bool in_lines) {
  arguments_ = std::move(arguments);
  format_ = default_format;
  in_lines_ = in_lines;
  // The input's come first, since they say how amounts are written.
  for (const auto declare_some : {&Request::declare_input, &Request::declare}) {
    Settings settings(reading_);
    (this->*declare_some)(settings);
    depends_on_spot_ = settings.take(arguments_);
  }
  reading_.pot = handler_->pot();
  refuse_if(all_rows_ && format_ != "table",
            "`all` is for `format='table'`; the other formats always hold every row");
  handler_->check(*this);
}

void Request::respond(const io::SpotLine& line, Reply& reply) const {
  refuse_if(line.has_hands() && command_.reads != Command::Reads::spot_or_hands,
            "only map takes outcomes and showdowns");
  const std::unique_ptr<Handler> handler = command_.handler(handler_.get());
  if (depends_on_spot_) {
    Settings settings(reading_);
    handler->declare(settings);
    settings.take(arguments_, line);
  }
  reply.format = format_;
  reply.all_rows = all_rows_;
  handler->answer(*this, line, reply);
}

}  // namespace payjump::app
