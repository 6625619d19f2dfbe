// Prints the lines of text in a picture. `scripts/mobile start-ios` reads the simulator's screen with it.
import Foundation
import Vision

let request = VNRecognizeTextRequest()
request.recognitionLevel = .accurate
// A dictionary would "correct" a name such as Makruk.
request.usesLanguageCorrection = false
// A hosted runner is a virtual machine, with no neural engine.
request.usesCPUOnly = true

try VNImageRequestHandler(url: URL(fileURLWithPath: CommandLine.arguments[1]), options: [:]).perform([request])
for line in request.results ?? [] {
  print(line.topCandidates(1).first?.string ?? "")
}
