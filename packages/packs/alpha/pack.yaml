name: Alpha
public: true
about:
  pt: As raças, vantagens, perícias, itens e magias do manual básico de 3D&T Alpha, como mecânica.
  en: The races, traits, skills, items and spells of 3D&T Alpha's core manual, as mechanics.
