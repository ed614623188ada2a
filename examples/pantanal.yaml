# yaml-language-server: $schema=../docs/pack.schema.json
# Um pacote de mesa. Ele usa nomes do Alpha, por isso instale os dois:
#   pacote alpha
#   pacote de pantanal.yaml
name: Pantanal

races:
  Povo-Capivara:
    about: FD+1 contra ataques à distância, e +2 para nadar.
    points: 1
    printed: R+1
    tags: [humanoide]
    modifiers:
      - { change: FD+1, roll: defence + ranged }
      - { change: test+2, roll: Natação }

traits:
  Couro de Jacaré:
    about: A+2 contra corte.
    points: 1
    modifiers:
      - { change: A+2, roll: defence + corte }
  Bote:
    about: Quem sofre dano da sua Força testa F ou fica atolado por 1 rodada.
    points: 1
    triggers:
      hurts:
        - { test: F, roll: F }
        - { condition: Atolado, rounds: 1, roll: F }
  # Uma regra da casa: o nome é o de uma vantagem que já existe.
  Arena:
    about: H+3 no seu terreno.
    effect:
      modifiers: [{ change: H+3 }]

conditions:
  Atolado:
    about: H−2, e não se esquiva.
    visible: true
    cannotDodge: true
    modifiers: [{ change: H-2 }]

spells:
  Lama Viva:
    about: FA H+1d para cada 2 PM. Quem é atingido testa F ou fica atolado por 2 rodadas.
    schools: água | terra
    pm: 2-6 by 2
    do:
      - attack: H+(PM/2)d
      - test: F
      - { condition: Atolado, rounds: 2 }

items:
  Garrafada:
    about: Acaba com um veneno e devolve 1d PV.
    do:
      - ends: veneno
      - heal: 1d PV

sheets:
  Jacaré: { F: 2, H: 1, R: 3, A: 1, PdF: 0, damage: { F: perfuração }, traits: [Couro de Jacaré, Bote] }
