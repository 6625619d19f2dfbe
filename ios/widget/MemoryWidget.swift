// The home-screen widget. docs/phones.md has the steps that add it to the Xcode project.

import SwiftUI
import WidgetKit

struct MemoryEntry: TimelineEntry {
  let date: Date
  /// Nil if the player's data could not be read.
  let glance: MemoryGlance?
}

struct MemoryProvider: TimelineProvider {
  func placeholder(in context: Context) -> MemoryEntry {
    MemoryEntry(date: Date(), glance: MemoryGlance(streak: 0, best: nil, dailyDone: false))
  }

  func getSnapshot(in context: Context, completion: @escaping (MemoryEntry) -> Void) {
    completion(read())
  }

  /// The app asks for a new timeline when it is left, so only the turn of the day is planned here.
  func getTimeline(in context: Context, completion: @escaping (Timeline<MemoryEntry>) -> Void) {
    let midnight = Calendar.current.dateInterval(of: .day, for: Date())?.end
    completion(Timeline(entries: [read()], policy: midnight.map { .after($0) } ?? .atEnd))
  }

  /// The folder is the one that `SharedData.swift` gives the app.
  private func read() -> MemoryEntry {
    let group = FileManager.default.containerURL(
      forSecurityApplicationGroupIdentifier: "group.app.chatur.games")
    let glance = group.flatMap { try? memoryGlance(folder: $0.appendingPathComponent("Data").path) }
    return MemoryEntry(date: Date(), glance: glance)
  }
}

private func text(_ key: String, _ numbers: CVarArg...) -> Text {
  Text(verbatim: String(format: NSLocalizedString(key, comment: ""), locale: .current, arguments: numbers))
}

struct MemoryView: View {
  let entry: MemoryEntry

  var body: some View {
    if #available(iOS 17.0, *) {
      lines.containerBackground(.background, for: .widget)
    } else {
      lines.padding()
    }
  }

  private var lines: some View {
    VStack(alignment: .leading, spacing: 6) {
      if let glance = entry.glance {
        text("streak", glance.streak).font(.headline)
        glance.best.map { text("best", $0.correct, $0.total) } ?? text("no_best")
        text(glance.dailyDone ? "daily_done" : "daily_waiting").foregroundColor(.secondary)
      } else {
        text("widget_title").font(.headline)
        text("open")
      }
    }
    .font(.footnote)
    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
    .widgetURL(URL(string: "chatur://memory"))
  }
}

@main
struct MemoryWidget: Widget {
  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "memory", provider: MemoryProvider()) { MemoryView(entry: $0) }
      .configurationDisplayName(text("widget_title"))
      .description(text("widget_description"))
      .supportedFamilies([.systemSmall, .systemMedium])
  }
}
