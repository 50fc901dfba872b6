// Two people play a whole game. The types and the `…API` classes are generated from the contract.

import Foundation
#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

let staleMove = ["dice_changed", "already_decided", "turn_not_open", "dice_not_final", "game_over"]

struct Refused: Error {
    let code: String?
}

/// Sends the same request until the server has really answered. Gives nil for a 304.
func resending<T>(_ request: () -> RequestBuilder<T>) async throws -> Response<T>? {
    var wait = 0.25
    while true {
        do {
            return try await request().execute()
        } catch {
            // The generated client throws on 304, leaves an error as bytes, and has a status below 0 for no answer.
            guard case let .error(status, body, response, _) = error else { throw error }
            if status == 304 { return nil }
            if (400..<500).contains(status) && status != 429 {
                throw Refused(code: body.flatMap { try? JSONDecoder().decode(Problem.self, from: $0) }?.code)
            }
            let asked = (response as? HTTPURLResponse)?.value(forHTTPHeaderField: "Retry-After")
            try await Task.sleep(for: .seconds(asked.flatMap(Double.init) ?? wait))
            wait = min(2 * wait, 30)
        }
    }
}

func call<T>(_ request: () -> RequestBuilder<T>) async throws -> T {
    guard let response = try await resending(request) else { throw Refused(code: nil) }
    return response.body
}

final class Phone {
    let api: SixtoAPIConfiguration
    private(set) var view: GameView?
    private var etag: String?

    init(url: String, name: String) async throws {
        let api = SixtoAPIConfiguration(basePath: url)
        let session = try await call {
            AccountsAPI.createPlayerWithRequestBuilder(named: Named(name: name), apiConfiguration: api)
        }
        api.customHeaders["Authorization"] = "Bearer \(session.token)"
        self.api = api
    }

    /// A real app waits between polls: a tenth of the time since `updatedAt`, from 1 to 60 seconds.
    func poll(_ gameId: String) async throws {
        keep(try await resending {
            GamesAPI.getGameWithRequestBuilder(gameId: gameId, ifNoneMatch: etag, apiConfiguration: api)
        })
    }

    func decide(_ gameId: String) async throws {
        guard let decision = view?.you.decision else { return }
        let marks = Marks(roll: decision.roll, colors: decision.options.filter { $0.skips <= 2 }.map(\.color))
        do {
            keep(try await resending {
                TurnsAPI.sendMarksWithRequestBuilder(
                    gameId: gameId, turn: decision.turn, marks: marks, apiConfiguration: api)
            })
        } catch let refused as Refused where staleMove.contains(refused.code ?? "") {
            // The game has moved on, which the next poll shows.
        }
    }

    private func keep(_ response: Response<GameView>?) {
        guard let response, response.body.version >= view?.version ?? 0 else { return }
        view = response.body
        etag = response.header.first { $0.key.lowercased() == "etag" }?.value
    }
}

@main
enum Play {
    static func main() async throws {
        try await playOneGame()
    }

    nonisolated static func playOneGame() async throws {
        let url = CommandLine.arguments.dropFirst().first ?? "http://127.0.0.1:8000"
        let ada = try await Phone(url: url, name: "Ada"), ben = try await Phone(url: url, name: "Ben")

        // One key for all tries, so that a resend gives the same game.
        let key = UUID().uuidString
        let lobby = try await call {
            LobbiesAPI.createGameWithRequestBuilder(
                idempotencyKey: key, newGame: NewGame(seats: 2), apiConfiguration: ada.api)
        }

        do {
            _ = try await call { LobbiesAPI.startGameWithRequestBuilder(gameId: lobby.id, apiConfiguration: ada.api) }
        } catch let refused as Refused {
            print("Ada cannot start alone: \(refused.code ?? "")")
        }
        _ = try await call {
            LobbiesAPI.joinGameWithRequestBuilder(code: lobby.inviteCode ?? "", apiConfiguration: ben.api)
        }

        while ada.view?.result == nil {
            for phone in [ada, ben] {
                try await phone.poll(lobby.id)
                try await phone.decide(lobby.id)
            }
        }
        for standing in ada.view?.result?.ranking ?? [] {
            print("\(ada.view?.seats[standing.seat].name ?? ""): \(standing.total)")
        }
    }
}
