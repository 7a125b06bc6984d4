## A pack's columns: the name, other headers that mean it, the words for its choices, and the template's cell
## Headers in languages that have no folder of their own are listed here too.

deck-stories = Stories
    .also = Black Stories, Riddles, Puzzles

pack-title = Title
    .also = Name, Heading, Headline, Story title, Story name, Card, Card title, Card name, Story,
        Puzzle title, Puzzle name, Riddle title, Riddle name, Case name, Soup name,
        Título, Nombre, Nome, Titre, Nom, Titolo, Tytuł, Název, Название, Заголовок,
        标题, 標題, 名称, 名稱, 名字, 题名, 汤名, 湯名, 故事名, 故事标题, タイトル, 제목
    .example = The Last Train
pack-riddle = Riddle
    .also = Puzzle, Question, Mystery, Scenario, Situation, Prompt, Premise, Teaser, Front, Riddle text, Text, Description, Story,
        Surface, Soup surface, Surface story, Story surface, Setup, Problem, Enigma, Case, Scene, Intro, Statement, Puzzle description,
        Content, Body, Desc, Q, Term, Front side, Tangmian,
        Acertijo, Adivinanza, Pregunta, Misterio, Enunciado, Planteamiento, Situación, Descripción, Historia,
        Charada, Pergunta, Situação, Descrição, Frente, Énigme, Devinette, Énoncé, Mystère, Histoire, Recto,
        Indovinello, Indovinelli, Enigmi, Domanda, Domande, Mistero, Situazione, Descrizione, Storia, Zagadka, Pytanie, Hádanka, Otázka,
        Загадка, Вопрос, Условие, Ситуация, Данетка,
        汤面, 湯面, 湯麵, 谜面, 謎面, 谜题, 謎題, 题目, 題目, 题面, 问题, 問題, 問題文, 描述, 情境, 故事, 문제
    .example = A woman misses her train on purpose, and thanks the man who stole her ticket.
pack-solution = Solution
    .also = Answer, Explanation, Resolution, Reveal, Back, Solution text, Full story, Story,
        Bottom, Soup bottom, Soup base, Bottom story, Story bottom, Base, Truth, True story, Real story, Backstory, Secret, Spoiler, What happened,
        Correct answer, Full answer, Full solution, Ground truth, A, Definition, Back side, Tangdi,
        Solución, Soluciones, Respuesta, Explicación, Resolución, Historia completa, Historia,
        Solução, Soluções, Resposta, Explicação, Resolução, Verso, Réponse, Explication, Histoire,
        Soluzione, Soluzioni, Risposta, Risposte, Spiegazione, Storia, Rozwiązanie, Odpowiedź, Řešení, Odpověď,
        Ответ, Разгадка, Отгадка, Решение,
        汤底, 湯底, 谜底, 謎底, 答案, 真相, 解答, 解析, 完整故事, 故事, 答え, 解説, 正解, 정답, 해설
    .example = She saw her husband put a bomb in her suitcase. The thief took the suitcase too.
pack-origin = Origin
    .film = film, movie
    .original = original, own
    .folk = folk, folk tale, traditional
pack-film = Film
    .also = Movie, Film title
pack-year = Year
pack-difficulty = Difficulty
    .also = Level, Difficulty level, Level of difficulty, Difficulty rating,
        Dificultad, Dificuldade, Difficulté, Difficoltà, Nivel, Niveau, Livello, Trudność, Сложность, 难度, 難度, 難易度
    .scale = easy, medium, hard
    .easy = easy, simple, beginner, fácil, facile, 简单, 簡單, 容易, 易, 入门
    .medium = medium, normal, moderate, intermediate, medio, media, moyen, moyenne, normale, 中等, 普通, 中, 一般
    .hard = hard, difficult, expert, difícil, difficile, 困难, 困難, 难, 難
    .example = easy
pack-warnings = Warnings
    .also = Warning, Content warnings, Content warning
    .child = child, children, harm to children
    .animal = animal, animals, harm to animals
    .example = murder
pack-picture = Icon
pack-pictograms = Pictograms
pack-hints = Hints
    .also = Hint, Clue, Tip, Pista, Dica, Indice, Indizio, Indizi, Suggerimento, Suggerimenti,
        Podpowiedź, Podpowiedzi, Подсказка, Подсказки, 提示, 线索, 線索, ヒント
    .example = The thief took more than the ticket.
pack-insights = Insights
    .also = Insight, Key point, Key fact, 关键点
    .example = There was a bomb in her suitcase.
pack-facts = Facts
    .also = Fact
    .example = Her husband wanted her dead.
pack-false_assumptions = False assumptions
    .also = False assumption
pack-dead_ends = Dead ends
    .also = Dead end
pack-irrelevant = Irrelevant

## The editor for house rules

option-wheel-kind = Field
    .value = { WORD($value, of: "kind") }
option-wheel-red = Red number
option-numbers-face = Card
    .value = { $value ->
        [garlic] Garlic
       *[other] { $value }
    }
option-numbers-copies = Copies
pack-language = Language
    .also = Lang, Locale
pack-captions = Captions
