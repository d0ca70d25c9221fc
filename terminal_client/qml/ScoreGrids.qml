import QtQuick
import Livebank

// A scoreboard's grids, and the marks on them.
Item {
    id: board

    required property ScoreboardView view

    Repeater {
        model: board.view.grids

        ScoreGrid {}
    }

    Repeater {
        model: board.view.marks

        ScoreMark {
            required property string key
            required x
            required y
            required width
            required latest

            objectName: "mark " + key
        }
    }
}
