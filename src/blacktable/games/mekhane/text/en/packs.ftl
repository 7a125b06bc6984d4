## A pack's columns: the name, other headers that mean it, the words for its choices, and the template's cell

deck-characters = Characters
    .also = Character, People, Person
deck-locations = Locations
    .also = Location, Places, Place
deck-dangers = Dangers
    .also = Danger, Threats, Threat
deck-tales = Tales
    .also = Tale

pack-name = Name
    .also = Title, Card, Card name, Card title, Names, Label, Nombre, Nome, Nom, Título, Titre, Titolo, 名称, 名稱, 名字, 标题
    .example = The name on the card
pack-description = Description
    .also = Text, Alt text, Caption, Descripción, Descrição, Descrizione, 描述
    .example = What its picture shows, for those who can't see it
pack-picture = Picture
    .also = Image, Photo, Illustration, Art, Artwork, Image file, Picture file, Imagen, Imagem, Immagine, 图片
    .example = {""}
pack-trade = Trade
    .also = Job, Profession, Occupation
    .example = ferryman
pack-wish = Wish
    .example = to see the sea
pack-pronoun = Pronoun
    .also = Pronouns
    .she = she, she/her
    .he = he, he/him
    .they = they, they/them
    .example = he
pack-omen = Omen
    .ill = ill, bad
    .either = either, neutral, both
    .example = good

## The editor for house rules

option-destinies-0 = First position
option-destinies-1 = Second position
